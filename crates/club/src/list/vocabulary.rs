//! The words by which class lists are understood, in Portuguese and English, without capitals or accents.

use serde::{Deserialize, Serialize};
use tabuleiro_words::fold;
use ts_rs::TS;

use super::dates;
use crate::member::Sex;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ColumnMeaning")]
pub enum Meaning {
    /// The whole name, or its start if there is a column of surnames.
    Name,
    Surname,
    /// Brazil's "nome social", which replaces the name where it is filled in.
    ChosenName,
    Group,
    /// The school year, where the group is only a letter.
    Year,
    Born,
    Sex,
    /// "No" for a pupil who has left.
    Active,
    /// "Yes", or a date, for a pupil who has left.
    Left,
    Ignored,
}

const FILLERS: &str = "a o s as os de do da dos das of the";
const PUPIL: &str = "aluno aluna alunos alunas estudante estudantes educando discente crianca membro membros jogador \
    jogadores jogadora participante participantes inscritos atleta student students pupil pupils child learner member members \
    player players participant";
const NAME: &str = "nome nomes name names fullname studentname nomealuno nomecompleto completo full civil legal primeiro \
    prenome first firstname forename forenames given nm";
const SURNAME: &str = "sobrenome sobrenomes surname lastname last family ultimo familia";
const SOMEONE_ELSE: &str = "mae pai pais responsavel resp filiacao professor professora escola mother father parent \
    guardian teacher contact contato local cidade municipio uf certidao place city country codigo cod code id";
const BORN: &str = "nascimento nasc nascido nascida datanascimento datanasc dtnasc dn aniversario born birth birthday \
    birthdate dateofbirth dob";
const GROUP: &str = "turma turmas classe grupo sala equipe class classroom group form homeroom section team";
const YEAR: &str = "serie ano year grade";
const ABOUT_GROUP: &str = "nome name atual escolar school reg registration tutor level current";
const PORTUGUESE: &str = "nome aluno aluna alunos estudante turma nascimento nasc serie sexo data sobrenome";
/// The starts of words.
const HAS_LEFT: &str = "transf remanej desist evadid evasao cancel inativ desligad abandon trancad saiu falecid egress \
    withdr inactive dropped leaver unenrol";
/// A line that starts with one of these is no pupil.
const STARTS_A_NOTE: &str = "total totais subtotal soma quantidade qtd qtde media meninos meninas masculino feminino \
    ativos transferidos lista relacao relatorio turma professor professora prof profa diretor diretora secretaria \
    prefeitura governo assinatura emitido gerado impresso exportado atualizado pagina fonte obs observacao observacoes \
    legenda emef emeb boys girls count sum average list report roster class teacher signature printed generated \
    exported updated source note notes end fim";
/// Nor is a line that has one of these anywhere.
const IN_A_NOTE: &str = "escola colegio clube xadrez alunos alunas estudantes school academy club pupils students total torneio campeonato tournament presenca chamada attendance letivo";

fn words(text: &str) -> Vec<String> {
    let text = fold(text).replace(['º', 'ª'], " ");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub(super) fn heading(cell: &str) -> Option<Meaning> {
    // "Turma A" is a group.
    if cell.len() > 60 || cell.rsplit_once(' ').is_some_and(|(_, last)| last.eq_ignore_ascii_case("a")) {
        return None;
    }
    let mut words = words(cell);
    // A date of birth may be followed by its format, as in "D.O.B. (dd/mm/yyyy)".
    // Nascimento is also a common surname, so what comes before it matters.
    let leads = |word: &String| [FILLERS, PUPIL, "data dt date dia ano year"].iter().any(|list| has(list, word));
    let is_born = words.iter().find(|word| !leads(word)).is_some_and(|word| has(BORN, word));
    if (is_born && !cell.contains(',')) || has(BORN, &words.concat()) || words.concat().starts_with("dobdd") {
        return Some(if words.iter().any(|word| has(SOMEONE_ELSE, word)) { Meaning::Ignored } else { Meaning::Born });
    }
    words.retain(|word| !has(FILLERS, word));
    let any = |list| words.iter().any(|word| has(list, word));
    let only = |lists: &[&str]| words.iter().all(|word| has(PUPIL, word) || lists.iter().any(|list| has(list, word)));
    Some(match () {
        () if words.is_empty() => return None,
        () if only(&[NAME]) || (any(NAME) && any("e and") && only(&[NAME, SURNAME, "e and"])) => Meaning::Name,
        () if only(&[NAME, SURNAME]) => Meaning::Surname,
        () if only(&[NAME, "social"]) => Meaning::ChosenName,
        () if any(GROUP) && only(&[GROUP, YEAR, ABOUT_GROUP, "e"]) => Meaning::Group,
        () if any(YEAR) && only(&[YEAR, ABOUT_GROUP]) => Meaning::Year,
        () if any("sexo sex genero gender") && !any(SOMEONE_ELSE) => Meaning::Sex,
        () if only(&["ativo ativa matriculado frequente active enrolled"]) => Meaning::Active,
        () if any("saida transferencia desligamento leaving left exit withdrawal")
            && !any("hora horario time autorizada") =>
        {
            Meaning::Left
        }
        () if words.len() <= 3 && any(SOMEONE_ELSE) && any(NAME) => Meaning::Ignored,
        () => return None,
    })
}

impl Meaning {
    /// By any heading that means it. A dash is a column that is not kept.
    pub fn of_heading(text: &str) -> Option<Meaning> {
        if ["", "-"].contains(&text.trim()) { Some(Meaning::Ignored) } else { heading(text) }
    }
}

pub(super) fn is_portuguese(heading: &str) -> bool {
    words(heading).iter().any(|word| has(PORTUGUESE, word))
}

/// Whether a heading says no more than "Date".
pub(super) fn is_any_date(heading: &str) -> bool {
    has("data date dt", &words(heading).concat())
}

/// Whether a cell could be someone's name, and is no title, total or footnote.
pub(super) fn is_name(cell: &str) -> bool {
    let words = words(cell);
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    let is_page_number = matches!(&words[..], [page, number, ..] if page == "page" && number.parse::<u32>().is_ok());
    letters >= 2
        && words.len() <= 12
        && !cell.contains([':', '@'])
        && !words.first().is_some_and(|first| has(STARTS_A_NOTE, first))
        && !words.iter().any(|word| has(IN_A_NOTE, word))
        && !is_page_number
        && !is_group(cell)
        && dates::read(cell).is_none()
}

/// Such as `5A`, `6º ano B` or `Year 7`.
pub(super) fn is_group(cell: &str) -> bool {
    if cell.len() > 30 {
        return false;
    }
    let is_level = |word: &String| {
        let digits = word.chars().filter(char::is_ascii_digit).count();
        (1..=2).contains(&digits) && word.len() - digits <= 2
    };
    let is_part =
        |word: &String| word.len() == 1 || [GROUP, YEAR, "ef em manha tarde noite"].iter().any(|list| has(list, word));
    let words = words(cell);
    words.iter().filter(|word| is_level(word)).count() == 1
        && words.iter().all(|word| is_level(word) || is_part(word))
        && cell.contains(|c: char| c.is_alphabetic() || c == '°')
}

/// The group that a title names, as in `Turma: 5º A`, `Lista da turma 5A - 2025` or a lone `6º ano B`.
pub(super) fn group_in_title(row: &[String]) -> Option<String> {
    let cells: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect();
    let line = cells.join(" | ").replace(':', ": ");
    let mut rest =
        line.split_whitespace().skip_while(|word| !has("turma class grupo group", fold(word).trim_end_matches(':')));
    if let Some(label) = rest.next() {
        let rest = rest.skip_while(|word| ["|", ":", "-"].contains(word));
        let named =
            rest.take_while(|word| !["|", "-", "–", "—"].contains(word) && !word.ends_with(':')).collect::<Vec<_>>();
        let longest = (1..=named.len().min(4)).rev().map(|count| named[..count].join(" ")).find(|name| is_group(name));
        let is_short = named.len() == 1 && line.starts_with(label) && !has("list roster register", &fold(named[0]));
        return longest.or_else(|| (!named.is_empty() && (label.ends_with(':') || is_short)).then(|| named.join(" ")));
    }
    let parts = cells.iter().flat_map(|cell| cell.split(" - ")).map(|part| part.trim_end_matches(':'));
    let is_title = cells.len() == 1 && !parts.clone().any(is_name);
    parts.filter(|_| is_title).find(|part| is_group(part)).map(str::to_owned)
}

/// Whether a sheet's name is one that a spreadsheet gives by itself, or says nothing of a group.
pub(super) fn is_plain_sheet(name: &str) -> bool {
    let plain = "sheet planilha plan folha pagina tabela table dados data lista list geral todos all";
    words(name.trim_end_matches(char::is_numeric)).iter().all(|word| has(plain, word) || has(PUPIL, word))
}

/// Such as "Transferido em 12/03", but not "Transferido de outra escola".
pub(super) fn says_left(cell: &str) -> bool {
    let words = if cell.len() > 80 { Vec::new() } else { words(cell) };
    if has("exaluno exaluna exalunos naofrequenta naofrequente", &words.concat()) {
        return true;
    }
    let mut words =
        words.iter().map(String::as_str).filter(|word| !has("a o matricula baixa aluno aluna alunos has foi", word));
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let has_left = first == "left" || HAS_LEFT.split(' ').any(|start| first.starts_with(start));
    has_left && (first == "saiu" || !has("de da do from in handed recebida recebido", second))
}

/// Whether a column with this heading may say that a pupil has left. One of how they came may say "Transfer" too.
pub(super) fn is_remarks(heading: &str) -> bool {
    let remarks = "situacao sit status obs observacao observacoes movimentacao ocorrencia condicao estado motivo \
        resultado matricula note notes remark remarks comment comments enrolment enrollment";
    heading.is_empty() || words(heading).iter().any(|word| has(remarks, word))
}

pub(super) fn says_no(cell: &str) -> bool {
    has("nao n no false falso 0", &fold(cell))
}

/// In a column that also has an H, for "homem", an M is "mulher".
pub(super) fn sex(cell: &str, m_is_female: bool) -> Option<Sex> {
    match fold(cell).trim_end_matches('.') {
        "m" if m_is_female => Some(Sex::Female),
        word if has("f fem feminino feminina menina mulher female girl", word) => Some(Sex::Female),
        word if has("m h masc masculino menino homem male boy", word) => Some(Sex::Male),
        _ => None,
    }
}

/// What two spellings of one name share.
pub(super) fn name_key(name: &str) -> String {
    Some(words(name).concat()).filter(|key| !key.is_empty()).unwrap_or_else(|| name.to_owned())
}

/// What `5A`, `5º A` and `5º ano A` share.
pub(super) fn group_key(group: &str) -> String {
    words(group).into_iter().filter(|word| !has("ano serie turma year grade class o", word)).collect()
}
