use tabuleiro_host::store::Store;
use tabuleiro_words::Language::{English, Portuguese};

use super::*;
use crate::{Club, Details};

fn shown(details: &Details) -> String {
    let Details { name, group, born, sex } = details;
    let facts = [group.clone(), born.map(|born| born.to_string()), sex.map(|sex| format!("{sex:?}"))];
    facts.into_iter().flatten().fold(name.clone(), |all, fact| all + "|" + &fact)
}

fn read(text: impl AsRef<[u8]>) -> ClassList {
    ClassList::read(text.as_ref(), &Answers::default(), English).unwrap()
}

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, expected: &str) {
    let list = read(&text);
    let pupils = list.pupils.iter().map(|pupil| shown(&pupil.details) + if pupil.has_left { "|left" } else { "" });
    let text = String::from_utf8_lossy(text.as_ref());
    assert_eq!(pupils.collect::<Vec<_>>().join("; "), expected, "{text}");
    assert!(!list.has_questions(), "{text}");
}

#[test]
fn one_class_in_many_layouts() {
    for text in [
        "name,group,born\nAna Sá,5A,2014-03-25\nJoão Reis,6B,2013-11-02",
        "sep=;\nEscola Municipal, Centro\n\nNº;NOME DO(A) ALUNO(A);Nome da mãe;Turma;Dt. Nasc.;Data da matrícula\n\
         1;Ana Sá;Rita Sá;5A;25/03/2014;01/02/2020\n;;;\n2;João Reis;Eva Reis;6B;2/11/13;01/02/2020\n3\n;Total;2",
        "Last name\tFirst name\tClass\tD.O.B.\nSá\tAna\t5A\t03/25/2014\nReis\tJoão\t6B\t11/02/2013\nPage 1 of 1",
        "Student,Form,Date of birth\n\"Sá, Ana\",5A,\"March 25th, 2014\"\n\"Reis, João\",6B,2-Nov-13",
        "Aluno|Nome|Turma|Ano|Nascimento\n701|Ana Sá|5A|2025|41723\n702|João Reis|6B|2025|41580.0",
        "Turma: 5A\nNome;Nascimento\nAna Sá;25 de março de 2014\nTotal: 1\nTurma:;6B\nNome;Nascimento\nJoão Reis;20131102",
        "1;Ana Sá;25.03.2014;5A\r2;João Reis;02.11.2013;6B",
        "Quem;Onde;Nascimento\nAna Sá;5A;2014/03/25\nJoão Reis;6B;2013-11-02T00:00:00",
        "1. Ana Sá - 5A - 25/03/2014\n2. João Reis – 6B – 02/11/2013",
        "Clube de xadrez\n• Ana Sá (5A) 25/03/2014\n• João Reis 6B 02/11/2013",
        "Nome;Turma;Nascimento;Nome;Turma;Nascimento\nAna Sá;5A;25/03/2014;João Reis;6B;02/11/2013",
        "Tipo;Nome;Turma;Nascimento\nAluno;Ana Sá;5A;25/03/2014 00:00\nAluno;João Reis;6B;02/11/2013 00:00",
        "Nome;Nome social;Turma;Sala;Nascimento\nAna Sá;;5A;12;25032014\nJoana Reis;João Reis;6B;14;02112013",
    ] {
        assert_reads(text, "Ana Sá|5A|2014-03-25; João Reis|6B|2013-11-02");
    }
}

#[test]
fn typed_names() {
    for text in
        ["Ana\nBia Sá\n\nCaio\n", "Alunos:\n1) Ana\n2) Bia Sá\n3) Caio", "Ana, Bia Sá, Caio", "Ana,\nBia Sá,\nCaio"]
    {
        assert_reads(text, "Ana; Bia Sá; Caio");
    }
    assert_reads("Ana, Bia, Caio e Davi.", "Ana; Bia; Caio; Davi");
    assert_reads("5º A\n1º Ana\nTurma 6B\nBia", "Ana|5º A; Bia|6B");
    assert_reads("Aluno 1\nMaria Page\nJúlio Março 2", "Aluno 1; Maria Page; Júlio Março 2");
}

#[test]
fn groups_sexes_and_pupils_who_have_left() {
    assert_reads("Nome;Série;Turma;Sexo\nAna;5º ano;A;M\nCaio;5º ano;B;H", "Ana|5º ano A|Female; Caio|5º ano B|Male");
    assert_reads(
        "Nome;Situação\nAna;Ativa\nBia;TRANSFERIDA em 3/5\nCaio;Transferido de outra escola\nDavi (desistente);\nEva;left-handed",
        "Ana; Bia|left; Caio; Davi|left; Eva",
    );
    assert_reads("Name,Active,Leaving date\nAna,yes,\nBia,no,\nCaio,,2024-05-01", "Ana; Bia|left; Caio|left");
}

#[test]
fn words_of_headings_and_remarks_may_be_in_names_too() {
    assert_reads(
        "Nome;Mãe;Tipo;Ingresso\nAna Nascimento;Rita Nascimento;Aluno;Transferência\nAluno 10000;Eva;Aluno;",
        "Ana Nascimento; Aluno 10000",
    );
    assert_reads(
        "Nome;Turma;Tipo;Status\nAna;Turma A;Aluno;Ativo\nBia;Turma B;Aluno;Ativo",
        "Ana|Turma A; Bia|Turma B",
    );
    assert_reads("Name,Active\nAna,yes\nBia,no", "Ana; Bia|left");
    assert_reads("Ano letivo 2025\nAna\nAlunos transferidos:\nBia\n6º B\nCaio", "Ana; Bia|left; Caio|6º B");
    assert_reads("Name,D.O.B. (dd/mm/yyyy)\n<b>Ana</b>,25/03/2014", "<b>Ana</b>|2014-03-25");
}

#[test]
fn what_is_ambiguous_is_asked_and_the_answer_is_used() {
    let dates = b"Name,Born\nAna,03/04/2014\nBia,31/02/2014";
    assert_eq!(read(dates).dates, Some(DateQuestion { example: "03/04/2014".into(), order: None }));
    assert_eq!(read(dates).pupils[1].bad_date.as_deref(), Some("31/02/2014"));
    let answers = Answers { dates: Some(DateOrder::MonthFirst), ..Answers::default() };
    let list = ClassList::read(dates, &answers, Portuguese).unwrap();
    assert_eq!((shown(&list.pupils[0].details), list.has_questions()), ("Ana|2014-03-04".into(), false));
    assert_reads("Nome,Nascimento\nAna,03/04/2014", "Ana|2014-04-03");

    let names = "Sá, Ana\nReis, João".as_bytes();
    for text in [names, b"Aluno;Nome\nAna Sa;Rita Sa", b"Nome;Data\nAna;25/03/2014", b"Ana Sa;Rita Sa\nBia Luz;Eva Luz"]
    {
        assert!(read(text).has_questions(), "{}", String::from_utf8_lossy(text));
    }
    let answers = Answers { columns: [(0, vec![Meaning::Surname, Meaning::Name])].into(), ..Answers::default() };
    let list = ClassList::read(names, &answers, English).unwrap();
    assert_eq!((list.pupils[1].details.name.as_str(), list.has_questions()), ("João Reis", false));
}

#[test]
fn workbooks_with_a_sheet_for_each_group() {
    for book in [&include_bytes!("../../fixtures/classes.xlsx")[..], include_bytes!("../../fixtures/classes.ods")] {
        assert_reads(book, "Ana Sá|5º A|2014-03-04; Bia Luz|5º A|2014-12-01|left; João Reis|Azul|2013-11-02");
        assert_eq!(ClassList::read(&book[..500], &Answers::default(), English).err(), Some(ListError::Damaged));
    }
}

#[test]
fn other_files_are_refused_by_kind() {
    let large = "Ana\n".repeat(50_001);
    for (text, why) in [("%PDF-1.7", ListError::OtherFormat), (" \n", ListError::Empty), (&large, ListError::TooLarge)]
    {
        assert_eq!(ClassList::read(text.as_bytes(), &Answers::default(), English).err(), Some(why));
    }
}

/// Imports a list, and gives its verdicts.
fn import(club: Club<'_>, text: &str, namesakes: Option<Choice>) -> Vec<Verdict> {
    let (list, answers) = (read(text), Answers { namesakes, ..Answers::default() });
    let steps = club.plan(&list, &answers).unwrap();
    club.import(&list, &steps).unwrap();
    steps.iter().map(|step| step.verdict).collect()
}

#[test]
fn nobody_is_added_twice_and_two_may_share_a_name() {
    use Verdict::*;
    let store = Store::in_memory().unwrap();
    let club = Club::new(store.db());
    let members = || club.members().unwrap().iter().map(|it| shown(&it.details())).collect::<Vec<_>>().join("; ");
    let first = "nome;turma;nasc\nAna Sá;5A\nAna Sá;6B\nBia;5A;1/2/2014\nbia;5A\nCaio;5A\nDavi (saiu);5A";
    assert_eq!(import(club, first, None), [New, New, New, Repeated, New, Left]);
    assert_eq!(import(club, first, None), [Known, Known, Known, Repeated, Known, Left]);
    assert_eq!(import(club, "nome;turma\nANA SA;6º ano B", None), [Known]);

    let next_year = "nome;turma;nasc\nBia;6A;1/2/2014\nBia;1A;5/5/2019\nCaio;6A";
    assert_eq!(import(club, next_year, None), [Changed, New, Namesake]);
    assert_eq!(import(club, next_year, Some(Choice::Update)), [Known, Known, Namesake]);
    assert_eq!(import(club, "nome;turma\nAna Sá (transferida);6B", None), [Leaving]);
    let all = "Ana Sá|5A; Ana Sá|6B; Bia|6A|2014-02-01; Bia|1A|2019-05-05; Caio|6A";
    assert_eq!(members(), all);

    // The old list undoes neither a move, an archiving nor the teacher's own edit.
    let ana = club.member(1).unwrap();
    club.edit(&store, ana.id, ana.version, &Details { name: "Aninha".into(), ..ana.details() }).unwrap();
    assert_eq!(import(club, first, None), [Known, Archived, Known, Repeated, Known, Left]);
    assert_eq!(club.members().unwrap().len(), 5);
}

#[test]
fn scrambled_lists_never_panic_and_import_once() {
    let parts = [
        "Nome",
        "Turma",
        "Nascimento",
        "Ana",
        "Sá",
        "5º A",
        "1/2/14",
        "é",
        "(",
        " - ",
        ":",
        "\"",
        "41723",
        "saiu",
        " ",
    ];
    let mut dice = fastrand::Rng::with_seed(13);
    let store = Store::in_memory().unwrap();
    for _ in 0..200 {
        let mut part = || [*dice.choice(&parts).unwrap(), *dice.choice(&[";", ";", ",", "\n", ""]).unwrap()].concat();
        let text: String = (0..30).map(|_| part()).collect();
        if ClassList::read(text.as_bytes(), &Answers::default(), English).is_ok() {
            let (_undone, club) = (store.begin().unwrap(), Club::new(store.db()));
            import(club, &text, None);
            assert!(!import(club, &text, None).contains(&Verdict::New), "{text}");
        }
    }
}
