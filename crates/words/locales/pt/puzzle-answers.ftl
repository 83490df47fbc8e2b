## Why a move is not the solution of a puzzle

puzzle-not-mate = É xeque, mas não é mate: { $way ->
    [capture] { $reply } captura a peça que dá o xeque
    [block] { $reply } tapa o xeque
   *[flee] o rei escapa com { $reply }
}.
puzzle-look-again = Procure um lance que não deixe saída.
puzzle-chance-gone = Depois de { $reply }, a chance já passou.
puzzle-ends-unwon = Este lance termina a partida sem vencer.
puzzle-now-drawn = Depois de { $reply }, os melhores lances só levam ao empate.
puzzle-now-lost = Depois de { $reply }, é o outro time que pode forçar a vitória, em { some-moves }.
puzzle-wins-slower = Este lance também vence, mas demora mais. Dá para vencer em { some-moves }.
puzzle-wins-too = Este lance também vence! O problema tem outro caminho: você consegue achar?
puzzle-good-but-finish = Você continua bem melhor, mas dá para vencer em { some-moves }.
puzzle-good-but-other = Este lance também é bom, mas o problema pede outro.

## Hints

puzzle-hint-finish = { $game ->
    [chess] Existe um mate em { $count }.
   *[other] Dá para vencer em { some-moves }.
}
puzzle-hint-theme = { $theme }. { $about }
puzzle-hint-kind = { $kind ->
    [check] Olhe os xeques.
    [capture] Olhe as capturas.
    [conversion] Olhe as conversões.
   *[quiet] O lance não ganha nada na hora. Procure uma ameaça ou uma casa melhor.
}
puzzle-hint-piece = Mova a peça de { $square }.
puzzle-hint-move = Jogue { $written }.
