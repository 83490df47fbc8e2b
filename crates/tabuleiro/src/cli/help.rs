//! Help in the user's language. Clap's own headings and notes are English, so all of them are replaced.
//!
//! A command `games list` is described by `help-games-list`, with `help-games-list-examples` if there is one. Its
//! flag `--player` is described by `help-games-list-player`, or else by `help-flag-player`.

use clap::{Arg, ArgAction, Command};
use tabuleiro_words::{Language, say};

pub(super) fn describe(program: Command, language: Language) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program = program.disable_help_flag(true).disable_version_flag(true).arg(help).arg(version);
    let help_command = |help: Command| help.about(say!(language, "help-about-help"));
    let mut program = describe_command(program.max_term_width(100), "help", "tabuleiro", language);
    program.build();
    program.mut_subcommand("help", help_command)
}

fn describe_command(command: Command, key: &str, path: &str, language: Language) -> Command {
    let is_program = key == "help";
    let mut command = command
        .about(say!(language, if is_program { "help-program" } else { key }))
        .long_about(None)
        .disable_help_subcommand(!is_program)
        .subcommand_help_heading(say!(language, "help-heading-commands"))
        .mut_args(|flag| describe_flag(flag, key, language));

    let mut usage = vec![path.to_owned()];
    if command.has_subcommands() {
        usage.push(say!(language, "help-usage-command"));
    }
    usage.extend(command.get_positionals().map(|value| {
        let name = value.get_value_names().unwrap_or_default().join(" ");
        let name = if matches!(value.get_action(), ArgAction::Append) { name + "..." } else { name };
        if value.is_required_set() { name } else { format!("[{name}]") }
    }));
    usage.push(say!(language, "help-usage-options"));
    let heading = |key| {
        let style = command.get_styles().get_header();
        format!("{style}{}:{style:#}", say!(language, key))
    };
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", heading("help-heading-usage"));
    let examples = format!("{key}-examples");
    if language.has(&examples) {
        let lines = textwrap::indent(&say!(language, &examples), "  ");
        let text = format!("{}\n{lines}", heading("help-heading-examples"));
        command = command.after_help(text);
    }
    command.override_usage(usage.join(" ")).help_template(template).mut_subcommands(|inner| {
        let name = inner.get_name().to_owned();
        describe_command(inner, &format!("{key}-{name}"), &format!("{path} {name}"), language)
    })
}

fn describe_flag(flag: Arg, command_key: &str, language: Language) -> Arg {
    let name = flag.get_id().as_str().replace('_', "-");
    let own = format!("{command_key}-{name}");
    let text = say!(language, &if language.has(&own) { own } else { format!("help-flag-{name}") });
    let heading = say!(language, if flag.is_positional() { "help-heading-arguments" } else { "help-heading-options" });
    let order = if flag.is_global_set() { 1000 } else { flag.get_display_order() };
    let flag = flag.help(text).long_help(None).help_heading(heading).display_order(order);
    if !flag.get_action().takes_values() {
        return flag;
    }
    let translate = |name: &clap::builder::Str| {
        let key = format!("help-value-{}", name.to_lowercase().replace('+', "-"));
        if language.has(&key) { say!(language, &key) } else { name.to_string() }
    };
    let names: Vec<_> = flag.get_value_names().unwrap_or_default().iter().map(translate).collect();
    flag.value_names(names).hide_default_value(true).hide_possible_values(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_help(command: &mut Command) -> String {
        command.render_help().to_string()
            + &command
                .get_subcommands_mut()
                .filter(|inner| inner.get_name() != "help")
                .map(all_help)
                .collect::<String>()
    }

    #[test]
    fn portuguese_help_has_none_of_claps_english() {
        let help = all_help(&mut crate::cli::described(Language::Portuguese));
        assert!(help.contains("Uso: tabuleiro play [JOGO] [OPÇÕES]"), "{help}");
        for english in ["Usage", "Options", "Commands", "Arguments", "default:", "possible values", "Print "] {
            assert!(!help.contains(english), "{english}");
        }
    }
}
