## Solving puzzles in the terminal

puzzle-word-solution = solução, pular, próximo
puzzle-word-why = por quê, por quê?, porque, mostrar
puzzle-help = Digite um lance, como { $example }, ou: dica, solução, tabuleiro, lances, sair.
puzzle-none = Não há problemas assim. "tabuleiro puzzles themes" mostra os que existem.
puzzle-right = Isso! A resposta é { $reply }. Continue.
puzzle-wrong =
    Não é esse o lance. { $why }
    Tente outro, ou digite "mostrar" para ver no tabuleiro.
puzzle-also-wins =
    { $why }
    Tente outro lance.
puzzle-why-shown = É a isto que o lance leva. Digite "tabuleiro" para ver o problema de novo.
puzzle-over = { $result ->
    [solved] Resolvido! { $solution }
    [helped] Resolvido, com dica: { $solution }
   *[missed] A solução: { $solution }. Este problema volta daqui a alguns dias.
}
puzzle-about = Problema de rating { $rating }: { $themes }.
puzzle-standing = Seu rating: { $rating }. { $streak ->
    [0] {""}
    [1] {""}
   *[other] { $streak } seguidos!{" "}
}Aperte Enter para o próximo problema, ou digite sair.
help-puzzles-solve = Resolver problemas no terminal, no seu próprio rating
help-puzzles-solve-theme = Só problemas com este tema (padrão: variados)
