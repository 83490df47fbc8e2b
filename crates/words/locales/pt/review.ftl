## Reviews

review-judgement = { $judgement ->
    [inaccuracy] Imprecisão.
    [mistake] Erro.
   *[blunder] Erro grave.
}
review-better = Melhor era { $best }.
cause-chances = As chances de vitória caíram de { $from }% para { $to }%.
cause-spoiled = Era { $was }; depois deste lance, é { $is }.
cause-allowed-mate = Este lance permitiu { $win } em { $count }.
cause-missed-mate = Este lance deixou escapar { $win } em { $count }.
cause-stalemate = Este lance afogou o outro rei: é empate.
cause-undefended = Este lance deixou { piece-the } em { $square } sem defesa.
cause-lost-material = Depois de { $reply }, este lance perde { points }.
cause-missed-free = Dava para capturar de graça { piece-the } em { $square }.
cause-missed-material = Dava para ganhar { points }.
some-pieces = { $count ->
    [1] uma peça
   *[other] { $count } peças
}
cause-allowed-conversion = Agora { $reply } converte { some-pieces }.
cause-missed-conversion = Dava para converter { some-pieces }.
review-summary = { $player }: { $accuracy }% de precisão, { $inaccuracies ->
    [1] 1 imprecisão
   *[other] { $inaccuracies } imprecisões
}, { $mistakes ->
    [1] 1 erro
   *[other] { $mistakes } erros
}, { $blunders ->
    [1] 1 erro grave
   *[other] { $blunders } erros graves
}
review-graph = Chances de vitória { of-side }, lance a lance:
review-turning-points = Momentos decisivos:
review-clean = Nenhum dos lados errou.
review-decided = Nenhum lance mudou o resultado: com jogo perfeito, a partida já estava decidida no início. Troque de time e jogue de novo.
review-empty = Esta partida não tem lances para revisar.
review-game-number = Partida { $number }
review-progress = Analisando a partida { $number }
review-nothing = Não há partida salva para analisar. Jogue uma, ou indique um arquivo PGN.
review-still-live = Essa partida ainda está sendo jogada pela rede. Ela poderá ser analisada quando acabar.
review-step-tip = Acrescente --step para percorrer a partida, seguir as linhas melhores e testar as suas.
review-which-game = Percorrer qual partida? (de 1 a { $last }; Enter sai)
review-no-such-game = Nenhuma partida de número "{ $text }" foi revisada.
help-review = Explica os erros de uma partida
help-review-files = Arquivos PGN, ou o número de uma partida salva (padrão: a última partida salva)
help-review-game = O número de uma partida salva
help-review-nodes = Posições examinadas para cada lance (padrão: 80000)
help-review-pgn = Escreve as partidas em PGN comentado, em vez do resumo
help-review-step = Depois percorre a partida, para seguir as linhas melhores e testar lances
help-review-output = Também grava PGN comentado neste arquivo
help-review-examples =
    tabuleiro review --step
    tabuleiro review clube.pgn -o comentadas.pgn
