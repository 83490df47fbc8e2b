## "Minhas partidas": a lista

library-search = Buscar por jogador
library-older = Partidas mais antigas
library-of-owner = Todas as partidas salvas neste servidor.
library-of-browser = As partidas que este navegador jogou, viu ou importou.
library-no-games = Nenhuma partida ainda. Todas as que você jogar ficam guardadas aqui.
library-none-found = Nenhuma partida tem jogador com esse nome.

## Apagar

library-delete = Apagar
library-delete-game = Apagar { $game }
library-delete-title = Apagar esta partida?
library-delete-about = Ela será apagada para sempre, e os links dela vão parar de funcionar.
library-remove = Tirar da lista
library-remove-title = Tirar esta partida da sua lista?
library-remove-about = Ela pode ser de mais alguém, por isso continua salva no servidor.
library-keep = Manter
library-deleted = A partida foi apagada.
library-removed = A partida saiu da sua lista.
library-not-yours = Esta partida não é só sua, então só quem cuida do servidor pode apagá-la.
library-in-use = Esta partida ainda está aberta em uma mesa. Tente de novo quando todos tiverem saído.

## Importar

library-import-title = Importar uma partida ou posição
library-import-what = Cole um PGN, um FEN ou um tabuleiro numérico
library-import = Importar
library-importing = Importando…
library-open-file = Abrir arquivo…
library-pasted-text = O texto
library-king-or-rook = Qual peça é o R?
library-king-or-rook-about = Em português e em espanhol, R é o rei. Em inglês, é a torre (rook). Estes lances não mostram qual das duas peças é.
library-r-king = R é o rei
library-r-rook = R é a torre
library-imported = { $new ->
        [0] Nenhuma partida nova foi importada.
        [one] 1 partida foi importada.
       *[other] { $new } partidas foram importadas.
    }
library-known = { $count ->
        [one] 1 já estava aqui.
       *[other] { $count } já estavam aqui.
    }
library-faulty = { $count ->
        [one] 1 não pôde ser lida.
       *[other] { $count } não puderam ser lidas.
    }
library-more-notes = Mostrar mais { $count }
library-open-game = Abrir a partida
library-too-large = É possível importar até { $games } partidas e { $megabytes } MB por vez, então nada foi importado. Divida o arquivo em partes menores.
library-too-much = Este servidor já recebeu muitas importações hoje, então nada foi importado. Tente com menos partidas, ou mais tarde.
