//! Dates and time controls in the form that PGN wants.

/// The first three letters of each month, in English, Portuguese and Spanish.
const MONTHS: [&str; 12] = [
    "jan ene",
    "feb fev",
    "mar",
    "apr abr",
    "may mai",
    "jun",
    "jul",
    "aug ago",
    "sep set",
    "oct out",
    "nov",
    "dec dez dic",
];

/// A tag's value as PGN wants it, and whether that says all that the given value did.
pub(super) fn standard(name: &str, value: &str) -> (String, bool) {
    match name.to_ascii_lowercase().as_str() {
        "date" | "eventdate" | "utcdate" => date(value, false),
        "timecontrol" => time_control(value.trim()).unwrap_or(("?".to_owned(), false)),
        _ => (value.to_owned(), true),
    }
}

/// A date as `2024.03.09`, with `??` for what is not known. `03/04/2024` keeps only its year, unless `is_day_first`.
pub(super) fn date(text: &str, is_day_first: bool) -> (String, bool) {
    let text = text.to_lowercase();
    let mut parts: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric() && c != '?').filter(|it| !["", "de"].contains(it)).collect();
    if let [whole] = parts[..]
        && whole.len() == 8
        && whole.is_ascii()
    {
        parts = vec![&whole[..4], &whole[4..6], &whole[6..]];
    }
    let is_year = |part: &str| part.len() == 4 && part.bytes().all(|c| c.is_ascii_digit() || c == b'?');
    let number = |part: &str| part.trim_end_matches(char::is_alphabetic).split('t').next()?.parse::<usize>().ok();
    let named = |part: &str| MONTHS.iter().position(|names| names.split(' ').any(|name| part.starts_with(name)));
    let is_day = |part: &str| number(part).is_some_and(|day| day > 12);
    let (year, month, day) = match parts[..] {
        [] | ["?"] => return ("????.??.??".to_owned(), true),
        [year] if is_year(year) => (year, "?", "?"),
        [year, month] | [month, year] if is_year(year) => (year, month, "?"),
        [year, month, day, ..] if is_year(year) => (year, month, day),
        [month, day, year, ..] if is_year(year) && (named(month).is_some() || is_day(day)) => (year, month, day),
        // Only those who put the day first write dots.
        [day, month, year, ..]
            if is_year(year)
                && (is_day_first || is_day(day) || named(month).is_some() || day == month || text.contains('.')) =>
        {
            (year, month, day)
        }
        _ => return (format!("{}.??.??", parts.iter().find(|part| is_year(part)).unwrap_or(&"????")), false),
    };
    let field = |part: &str, most| match number(part).or_else(|| Some(named(part)? + 1)) {
        Some(number @ 1..) if number <= most => (format!("{number:02}"), true),
        _ => ("??".to_owned(), part.bytes().all(|c| b"?0".contains(&c))),
    };
    let ((month, has_month), (day, has_day)) = (field(month, 12), field(day, 31));
    (format!("{year}.{month}.{day}"), has_month && has_day && parts.len() <= 3)
}

/// `90 min + 30 s` or `1.5+0.1` in whole seconds, rounded up.
fn time_control(text: &str) -> Option<(String, bool)> {
    if ["?", "-"].contains(&text)
        || text.ends_with(|c: char| c.is_ascii_digit()) && text.bytes().all(|c| b"0123456789+/:*".contains(&c))
    {
        return Some((text.to_owned(), true));
    }
    if text.is_empty() {
        return Some(("?".to_owned(), true));
    }
    let (moves, text) = text.split_once('/').filter(|(moves, _)| moves.parse::<u32>().is_ok()).unwrap_or(("", text));
    let mut is_exact = true;
    let mut periods = Vec::new();
    for period in text.to_lowercase().splitn(2, '+').map(str::trim) {
        let (amount, unit) =
            period.split_at(period.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(period.len()));
        let unit = match unit.trim().trim_end_matches('.') {
            "" | "s" | "\"" | "''" | "sec" | "seg" | "seconds" | "segundos" => 1.0,
            "m" | "'" | "min" | "mins" | "minutes" | "minutos" => 60.0,
            "h" => 3600.0,
            _ => return None,
        };
        let seconds = amount.parse::<f64>().ok()? * unit;
        is_exact &= seconds.fract() == 0.0;
        periods.push((seconds.ceil() as u64).to_string());
    }
    Some((format!("{moves}{}{}", if moves.is_empty() { "" } else { "/" }, periods.join("+")), is_exact))
}
