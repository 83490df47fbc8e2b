## Computer players, hints and exact values

word-perfect = perfeito
word-hint = dica
word-values = valores
hint-move = Dica: { $written }, de { $from } para { $to }.
hint-squares = Dica: de { $from } para { $to }.
exact-value = { $value ->
    [win] vitória em { $plies }
    [loss] derrota em { $plies }
   *[draw] empate
}
short-value = { $value ->
    [win] V{ $plies }
    [loss] D{ $plies }
   *[draw] =
}
console-values-off = Os valores foram escondidos.
refused-not-solved = Só Cruzes no tabuleiro 5 × 5 está resolvido, então só nele há jogo perfeito e valores exatos. O nível 8 joga qualquer partida.
refused-no-advice = Não há dicas em uma partida entre duas pessoas pela rede.
refused-advice-outdated = A posição mudou antes de a resposta ficar pronta.
engine-other-game = Um motor UCI só joga xadrez.
engine-no-chess960 = Esse motor não joga Chess960.
program-missing = O programa "{ $name }" não foi encontrado. Confira o caminho.
program-cannot-start = Não foi possível iniciar "{ $name }". Confira se é um programa e se você tem permissão para executá-lo.
program-died = "{ $name }" foi encerrado inesperadamente.
program-died-saying = "{ $name }" foi encerrado inesperadamente, dizendo: { $text }
program-silent = "{ $name }" não respondeu a tempo.
program-flooded = "{ $name }" escreveu muito mais do que devia.
program-illegal-move = "{ $name }" respondeu "{ $text }", que não é um lance válido.

## Commands

help-value-position = POSIÇÃO
help-value-path = CAMINHO
help-play-values = Em Cruzes 5 × 5, mostra o valor exato de cada lance
help-flag-engine = Um motor UCI que os jogadores podem escolher; pode ser repetido
help-solve = Dá o valor exato de posições de Cruzes 5 × 5
help-solve-positions = As posições (padrão: uma por linha da entrada padrão)
help-solve-totals = Conta as vitórias, empates e derrotas entre todas as posições
help-solve-examples = tabuleiro solve "x1x1x/5/5/5/+1+1+ +"
help-uci = Funciona como motor UCI para outro programa de xadrez
help-bench = Faz uma busca fixa de xadrez, e mostra os nós e a velocidade
solve-prompt = Digite uma posição por linha, como x1x1x/5/5/5/+1+1+ + (Ctrl-D encerra).
solve-value = { $count ->
    [0] A partida acabou. Resultado { of-side }: { $value }.
   *[other] Resultado { of-side }: { $value }, com { $best }.
}
solve-totals = Na vez { of-side }: { $wins } vitórias, { $draws } empates, { $losses } derrotas.
