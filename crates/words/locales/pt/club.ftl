## The club's frame

club-title = Clube
club-tab-me = Minha página
club-tab-members = Membros
club-tab-events = Torneios
club-tab-studies = Estudos
club-tab-progress = Progresso
club-tab-settings = Ajustes

## Refusals

club-teacher-only = Só quem dá a aula pode fazer isso.
club-enter-first = Entre no clube primeiro, com o seu cartão.
club-no-such-member = Esse membro não existe. O cadastro pode ter sido unido a outro ou apagado.
club-no-name = Falta o nome.
club-too-long = “{ $text }” tem mais de { $most } caracteres.
club-bad-birth-date = A data de nascimento deve ser um dia que existe, entre 1900 e hoje.
club-full = Um clube pode ter até { $most } membros. Apague alguns que já saíram.
club-already-there = { $name } já está no clube. Se é outra pessoa com o mesmo nome, informe outra turma ou data de nascimento.
club-stale = Isto foi alterado em outro aparelho enquanto isso, e nada foi salvo. Veja como está agora e tente de novo.
club-same-member = Escolha dois membros diferentes.
club-not-one-person = Esses dois já jogaram entre si ou estão no mesmo torneio, então não podem ser unidos. Se foi engano, corrija isso antes.
club-bad-day = O dia da partida deve existir, e não pode estar no futuro.
