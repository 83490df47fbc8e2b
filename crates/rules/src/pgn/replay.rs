//! Plays a game's tokens through the rules, and builds its tree if asked to.

use super::{
    alphabet::Alphabet,
    breaks::Breaks,
    fault::Problem,
    line::Line,
    score::Score,
    text::{after_blanks, after_dash, without_markup},
    tokens::{Kind, MAX_WARNINGS, Span, Token, Turn},
    typed::{self, words},
};
use crate::{Letters, Move, MoveError, Position, Role, Side, chess, position::AnyPosition};

/// A problem, the text that has it, and the move that was due.
pub(super) type Located = (Problem, Span, Option<(u32, Side)>);

pub(super) struct Replay<'a> {
    pub(super) text: &'a [u8],
    pub(super) tokens: &'a [Token],
    pub(super) alphabet: Alphabet,
    pub(super) breaks: Breaks,
    pub(super) has_variations: bool,
    /// The result in the `Result` tag. Typed text without tags has `None`.
    pub(super) tagged_score: Option<Score>,
    /// Written move numbers minus true ones. A game from a diagram may count from anywhere.
    pub(super) offset: Option<i64>,
    pub(super) warnings: Vec<Located>,
}

impl Replay<'_> {
    /// Plays the tokens up to the end of their line, and returns how many plies it has.
    pub(super) fn line(
        &mut self,
        position: &mut Position,
        mut line: Option<&mut Line>,
        is_main: bool,
    ) -> Result<usize, Box<Located>> {
        let mut plies = 0;
        let mut before = None;
        // The first prose since the last number, and the first that may hold a move.
        let (mut prose, mut doubt) = (None, None);
        while let [token, rest @ ..] = self.tokens {
            self.tokens = rest;
            match token.kind {
                Kind::Move(_) | Kind::Pass => {
                    if let Kind::Move(turn) = token.kind
                        && turn != Turn::NONE
                        && is_main
                    {
                        self.compare_number(turn, position, token.span, doubt.take().or(prose.take()), plies)?;
                        prose = None;
                    }
                    if self.has_variations || line.is_some() {
                        before = Some(position.clone());
                    }
                    let played = match self.play(position, token) {
                        Ok(played) => played,
                        Err(_) if let Some(played) = self.play_with_next(position, token) => played,
                        Err(_) if is_main && plies > 0 && self.is_board_signal(token) => {
                            self.warn(*located(Problem::BoardSignal, token.span, position));
                            self.keep_as_comments(token, line);
                            break;
                        }
                        Err(problem) => {
                            let pair = self.as_pair(position, token.span);
                            let (first, between, second) =
                                pair.ok_or_else(|| located(problem, token.span, position))?;
                            if let Some(line) = &mut line {
                                line.push_played(position.clone(), Some(first), &between);
                            }
                            *position = between.play(second).map_or_else(|_| between.clone(), |(after, _)| after);
                            plies += 1;
                            before = Some(between);
                            Some(second)
                        }
                    };
                    plies += 1;
                    if let (Some(line), Some(before)) = (&mut line, &before) {
                        line.push_played(before.clone(), played, position);
                    }
                }
                Kind::Nag(nag) => {
                    if let Some(line) = &mut line {
                        line.add_nag(nag);
                    }
                }
                Kind::Comment => {
                    if let Some(line) = &mut line {
                        line.add_lines(&self.breaks.read(&self.text[..token.span.start()], token.span.of(self.text)));
                    }
                }
                Kind::Remark | Kind::Prose { .. } => {
                    let text = token.span.of(self.text);
                    if let Kind::Prose { is_numbered } = token.kind
                        && is_main
                    {
                        prose = prose.or(Some(token.span));
                        let may_hold_move = || {
                            let goes_on = self.tokens.iter().take(20).any(|token| matches!(token.kind, Kind::Move(_)));
                            plies > 0 && typed::may_hold_move(text, position, self.alphabet.letters, goes_on)
                        };
                        doubt = doubt.or_else(|| (is_numbered || may_hold_move()).then_some(token.span));
                    }
                    if let Some(line) = &mut line {
                        line.add_comment(&without_markup(text));
                    }
                }
                Kind::Open => self.variation(token.span, before.as_ref(), line.as_deref_mut()),
                Kind::Close => break,
            }
        }
        // No later number has shown that the game is whole.
        doubt.map_or(Ok(plies), |span| Err(Box::new((Problem::LostMove, span, None))))
    }

    /// Whether the moves from this one on only put the kings in the centre, which tells an electronic board the result:
    /// on light squares if White won, and on dark ones if Black did.
    #[cold]
    fn is_board_signal(&self, token: &Token) -> bool {
        let squares: &[&[u8]] = match self.tagged_score {
            Some(Score::FirstWins) => &[b"e4", b"d5"],
            Some(Score::SecondWins) => &[b"d4", b"e5"],
            Some(Score::Draw) => &[b"e4", b"d5", b"d4", b"e5"],
            _ => return false,
        };
        let king = self.alphabet.letters.letter(Role::King) as u8;
        let is_signal = |word: &[u8]| matches!(word, [piece, b'x', to @ ..] | [piece, to @ ..] if *piece == king && squares.contains(&to));
        let rest =
            [token].into_iter().chain(self.tokens).filter(|token| !matches!(token.kind, Kind::Comment | Kind::Nag(_)));
        rest.enumerate().all(|(index, token)| index < 2 && is_signal(token.span.of(self.text)))
    }

    /// Keeps this token and all after it as comments.
    fn keep_as_comments(&self, token: &Token, line: Option<&mut Line>) {
        let Some(line) = line else { return };
        for token in [token].into_iter().chain(self.tokens) {
            line.add_comment(&String::from_utf8_lossy(token.span.of(self.text)));
        }
    }

    /// A fault in a variation is only a warning. What cannot be played is kept as a comment.
    fn variation(&mut self, open: Span, start: Option<&Position>, parent: Option<&mut Line>) {
        let mut line = start.filter(|_| parent.is_some()).map(|start| Line::new(start.clone()));
        let played = start.map(|start| self.line(&mut start.clone(), line.as_mut(), false));
        let unplayed = match played {
            Some(Ok(_)) => None,
            Some(Err(fault)) => {
                let from = fault.1.start();
                self.warn(*fault);
                Some(Span::new(from..self.skip_variation()))
            }
            None => {
                let span = Span::new(open.end()..self.skip_variation());
                self.warn((Problem::KeptAsComment, span, None));
                Some(span)
            }
        };
        if let Some(parent) = parent {
            let text = unplayed.map(|span| String::from_utf8_lossy(span.of(self.text)).replace('{', "("));
            parent.attach(line, text.as_deref().unwrap_or_default());
        }
    }

    /// Goes past the `)` of the present variation, and returns where it stands.
    fn skip_variation(&mut self) -> usize {
        let mut depth = 1;
        while let [token, rest @ ..] = self.tokens {
            self.tokens = rest;
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            if depth == 0 {
                return token.span.start();
            }
        }
        self.text.len()
    }

    fn warn(&mut self, warning: Located) {
        if self.warnings.len() <= MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// A wrong number is only a warning, unless it shows that a move was taken for prose.
    #[inline(always)]
    fn compare_number(
        &mut self,
        turn: Turn,
        position: &Position,
        span: Span,
        prose: Option<Span>,
        plies: usize,
    ) -> Result<(), Box<Located>> {
        let written = turn.number();
        let due = position.chess().map_or_else(|| position.move_number(), crate::rules::Rules::move_number);
        let offset = i64::from(written) - i64::from(due);
        match (self.offset.replace(offset), prose) {
            (Some(earlier), Some(prose)) if offset > earlier || turn.is_reply() && position.turn().index() == 0 => {
                return Err(Box::new((Problem::LostMove, prose, None)));
            }
            (Some(0), _) if offset > 0 && plies == 0 && self.tagged_score.is_none() => {
                return Err(Box::new((Problem::StartsLate(written), span, None)));
            }
            (Some(earlier), _) if offset != earlier => {
                self.warn(*located(Problem::WrongNumber(written), span, position))
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes a move, or leaves the position as it was. `None` is a null move.
    #[inline(always)]
    fn play(&self, position: &mut Position, token: &Token) -> Result<Option<Move>, Problem> {
        let word = token.span.of(self.text);
        match (&mut position.0, token.kind) {
            (AnyPosition::Chess(board), Kind::Move(_)) => {
                let next = self.alphabet.read(board, word).map_err(|error| self.explain(board, word, error))?;
                let played = board.coordinates(next);
                board.make(next);
                Ok(Some(played))
            }
            (AnyPosition::Chess(board), _) if board.checkers().is_empty() => {
                *board = board.after_pass();
                Ok(None)
            }
            (_, Kind::Move(_)) => {
                let next =
                    position.read_move(&String::from_utf8_lossy(word), Letters::English).map_err(Problem::Move)?;
                *position = position.play(next).map_err(Problem::Move)?.0;
                Ok(Some(next))
            }
            _ => Err(Problem::CannotPass),
        }
    }

    #[cold]
    fn explain(&self, board: &chess::Position, word: &[u8], error: MoveError) -> Problem {
        let in_letters = |letters| self.alphabet.with(letters).read(board, word);
        if words::is_descriptive(word) {
            Problem::Descriptive
        } else if let Some(language) = self.alphabet.other {
            Problem::OtherLetters(language)
        } else if !self.alphabet.is_shown && in_letters(Letters::Portuguese).is_ok() {
            Problem::KingOrRook(error)
        } else if error == MoveError::Unreadable
            && [Letters::English, Letters::Portuguese, Letters::Spanish].map(in_letters).iter().any(Result::is_ok)
        {
            Problem::MixedLetters(self.alphabet.letters)
        } else {
            Problem::Move(error)
        }
    }

    /// Reads `e2 - e4` as one move. Its first half is never a move by itself, since the piece stands there.
    #[cold]
    fn play_with_next(&mut self, position: &mut Position, token: &Token) -> Option<Option<Move>> {
        let (next, rest) = self.tokens.split_first().filter(|(next, _)| next.kind == Kind::Move(Turn::NONE))?;
        let joint = after_blanks(&self.text[token.span.end()..next.span.start()]);
        after_dash(joint).filter(|rest| after_blanks(rest).is_empty())?;
        let played =
            self.play(position, &Token { span: Span::new(token.span.start()..next.span.end()), ..*token }).ok()?;
        self.tokens = rest;
        Some(played)
    }

    /// Reads `d4-d5` as a move by each player, and gives the position between them. It must fill a numbered move.
    #[cold]
    fn as_pair(&self, position: &Position, span: Span) -> Option<(Move, Position, Move)> {
        let has_reply = self.tokens.first().is_some_and(|next| next.kind == Kind::Move(Turn::NONE));
        let board = position.chess().filter(|_| position.turn() == Side::White && !has_reply)?;
        let word = span.of(self.text);
        (1..word.len()).find_map(|at| {
            let reply = after_dash(&word[at..])?;
            let first = self.alphabet.read(board, &word[..at]).ok()?;
            let between = board.after(first);
            let second = between.coordinates(self.alphabet.read(&between, reply).ok()?);
            Some((board.coordinates(first), Position(AnyPosition::Chess(between)), second))
        })
    }
}

#[cold]
fn located(problem: Problem, span: Span, position: &Position) -> Box<Located> {
    Box::new((problem, span, Some((position.move_number(), position.turn()))))
}
