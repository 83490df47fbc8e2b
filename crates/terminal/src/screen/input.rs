//! What the player does with keys and mouse, and what that can ask for.

use ratatui::{
    crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind},
    layout::Position,
};
use tabuleiro_console::front::Word;
use tabuleiro_rules::{Role, Square};

/// Longer than any move, name or address.
const MAX_TYPED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Input {
    Key(KeyCode),
    Control(char),
    Press(Position),
    Drag(Position),
    Release(Position),
    /// So many steps to the right, and down.
    Wheel(Position, [isize; 2]),
    Repaint,
}

/// What a click, a shortcut or a typed word means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Word(Word),
    Cancel,
    Square(Square),
    /// Shows the board after so many plies.
    Show(usize),
    /// Goes into the next variation that is given in place of the last move.
    Variation,
    /// Leaves a variation for the game.
    Return,
    /// Opens a message that is too long for its place.
    ReadAll,
    Promote(Role),
    /// Says yes to resigning.
    Confirm,
    /// A row of the menu.
    Row(usize),
    /// One of the arrows in such a row.
    Turn(usize, isize),
}

impl Input {
    pub(super) fn of(event: Event) -> Option<Input> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            // With Alt as well it is AltGr, which types a character.
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code.as_char()? {
                'h' => Some(Input::Key(KeyCode::Backspace)),
                'j' => Some(Input::Key(KeyCode::Enter)),
                'l' => Some(Input::Repaint),
                letter => Some(Input::Control(letter)),
            },
            Event::Key(key) => Some(Input::Key(key.code)),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                let wheel = |step| Input::Wheel(at, if mouse.modifiers.is_empty() { [0, step] } else { [step, 0] });
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(at)),
                    MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
                    MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(at)),
                    MouseEventKind::ScrollUp => Some(wheel(-1)),
                    MouseEventKind::ScrollDown => Some(wheel(1)),
                    MouseEventKind::ScrollLeft => Some(Input::Wheel(at, [-1, 0])),
                    MouseEventKind::ScrollRight => Some(Input::Wheel(at, [1, 0])),
                    _ => None,
                }
            }
            Event::Resize(..) => Some(Input::Repaint),
            _ => None,
        }
    }
}

/// Applies a key to the text in a box.
pub(super) fn edit(text: &mut String, key: KeyCode) {
    match key {
        KeyCode::Char(typed) if !tabuleiro_host::is_invisible(typed) && text.len() < MAX_TYPED => text.push(typed),
        KeyCode::Backspace => drop(text.pop()),
        KeyCode::Delete => text.clear(),
        _ => {}
    }
}
