## Why a move has its mark

review-judgement = { $judgement ->
    [inaccuracy] Imprecisão.
    [mistake] Erro.
   *[blunder] Erro grave.
}
review-praise = { $praise ->
    [sacrifice] Brilhante! Este lance oferece { piece-the }, e qualquer outro era bem pior.
   *[only-move] Muito bem! Qualquer outro lance era bem pior.
}
review-better = Melhor era { $best }.
cause-line = Com os melhores lances: { $line }.
cause-chances = As chances de vitória caíram de { $from }% para { $to }%.
cause-reply = A resposta mais forte é { $line }.
cause-spoiled = Era { $was }; depois deste lance, é { $is }.
cause-allowed-mate-chess = Este lance permitiu um mate em { $count }.
cause-missed-mate-chess = Este lance deixou escapar um mate em { $count }.
cause-found-mate-chess = Este força um mate em { $count }, contando com ele.
some-moves = { $count ->
    [1] 1 lance
   *[other] { $count } lances
}
cause-allowed-mate-cruzes = Este lance deixa o outro time vencer em { some-moves }.
cause-missed-mate-cruzes = Dava para vencer em { some-moves }.
cause-found-mate-cruzes = Este força a vitória em { some-moves }, contando com ele.
cause-stalemate = Este lance afogou o outro rei: é empate.
cause-draw = Este lance leva ao empate: { $reason ->
    [stalemate] um dos reis fica afogado
    [no-moves] um dos times fica sem lance
    [dead-position] ninguém mais consegue dar mate
    [repetition] a mesma posição aparece três vezes
    [fivefold] a mesma posição aparece cinco vezes
   *[other] passam lances demais sem progresso
}.
cause-lost-material = Este lance perde { $haul }.
cause-won-material = Este ganha { $haul }.
cause-missed-material = Dava para ganhar { $haul }.
cause-missed-more = Dava para ganhar mais: { $haul }.
cause-missed-recapture = Dava para capturar de volta em { $square }.
material-chess = { points } de material
material-cruzes = { $count ->
    [1] uma peça
   *[other] { $count } peças
}
material-pieces = { $count ->
    [1] { piece-a }
   *[other] { $count } { $kind ->
        [pawn] peões
       *[other] { piece-name }s
    }
}
material-trade = { $taken } em troca de { $given }

## Tactical ideas. $key is the move that carries one out.

idea-piece = { piece-the } de { $square }
idea-hanging = { $key } captura { $target }, que ninguém defende.
idea-outnumbered = Faltam defensores: { $key } captura { $target }, que tem { $attackers } atacantes e só { $defenders ->
    [1] 1 defensor
   *[other] { $defenders } defensores
}.
idea-fork = Garfo: { $key } ataca { $targets } ao mesmo tempo.
idea-pin = Cravada: depois de { $key }, se { $front } saísse da frente, { $attacker } atacaria { $behind }.
idea-pinned-defender = Cravada: depois de { $key }, { $front } só parece proteger { $square }. Se fosse para lá, { $attacker } atacaria { $behind }.
idea-skewer = Espeto: { $key } ataca { $front }. Quando essa peça sai da frente, { $attacker } captura { $behind }.
idea-discovered = Ataque descoberto: { $key } abre o caminho, e agora { $attacker } ataca { $target }.
idea-discovered-check = Xeque descoberto: { $key } abre o caminho, e agora { $attacker } ataca { $target }.
idea-trapped = Peça presa: depois de { $key }, { $attacker } ataca { $target }, que não tem casa segura para fugir.
idea-removed-defender = Eliminação do defensor: { $key } captura { $defender }, que protegia { $square }.
idea-deflection = Desvio: { $key } faz { $defender } deixar de proteger { $square }.
idea-promotion = Promoção: { $key } transforma um peão em { piece-name }.
idea-back-rank = Mate do corredor: depois de { $key }, o rei não tem como fugir, porque as próprias peças fecham a saída.
idea-conversion = { $key } converte { $count ->
    [1] a peça
   *[other] as peças
} de { $squares }.
