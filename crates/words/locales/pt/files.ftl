## Abrir arquivos

file-stdin = entrada padrão
file-missing = { $file }: esse arquivo não existe.
file-is-folder = { $file } é uma pasta. Indique os arquivos que estão nela.
file-unreadable = Não foi possível ler { $file }: { $why }.
file-unwritable = Não foi possível gravar { $file }: { $why }.
file-other-game = Esse arquivo tem uma partida de { $game }.
file-cut-short = { $file } está danificado ou incompleto: não foi possível descompactá-lo até o fim.
file-other-format = { $file } é um arquivo do tipo { $format }, não PGN. Descompacte-o ou salve as partidas como texto simples.
file-unopenable = { $file } tem senha, ou foi compactado de um jeito que não é lido aqui. Descompacte-o antes.
file-too-large = { $file } é um arquivo compactado grande demais, ou foi compactado vezes demais. Descompacte-o antes.
file-skipped = { $file }: aviso: Ignorado, porque o nome não termina em .pgn.
file-letters-advice = { $fault } Para ler R como o rei, acrescente --read-letters pt.
file-opening-over = A partida já terminou nesta posição.
file-empty = { $file } não tem nenhuma partida.
file-no-such-game = { $file } não tem a partida { $number }: tem { $count }.
file-first-of-many = { $file } tem mais de uma partida; esta é a primeira. Escolha outra com --number.
file-no-such-ply = Essa partida tem só { $count ->
        [0] 0 meios-lances
        [one] 1 meio-lance
       *[other] { $count } meios-lances
    }.
file-after-pass = A partida tem um lance nulo, por isso esta começa depois dele.
file-already-over = Essa partida já terminou no tabuleiro. Continue de um ponto anterior com --ply; ela tem { $count } meios-lances.
file-kept = { $file } não foi gravado, pois isso faria perder partidas ou não salvaria nenhuma.
expected-encoding = Não existe codificação com esse nome. Exemplos: windows-1251, macintosh, utf-16.

## Erros em uma partida

check-total = { $games ->
        [0] 0 partidas
        [one] 1 partida
       *[other] { $games } partidas
    }: { $faulty ->
        [0] nenhum erro
       *[other] { $faulty } com erro
    }{ $warnings ->
        [0] { "" }
        [one] , 1 aviso
       *[other] , { $warnings } avisos
    }.

## Partidas salvas

games-none = Ainda não há partidas salvas.
games-none-of-player = Nenhuma partida salva tem alguém chamado “{ $player }”.
games-no-such = Não há partida salva com o número { $id }. Veja a lista com: tabuleiro games list
games-damaged = O arquivo de partidas salvas está danificado. { $count ->
        [0] Mesmo assim, nenhuma partida ficou de fora.
        [one] A partida { $ids } não pôde ser lida e ficou de fora.
       *[other] Até { $count } partidas não puderam ser lidas e ficaram de fora: { $ids }.
    } Guarde o que pode ser lido com “tabuleiro games export -o ARQUIVO” e importe esse arquivo em uma nova pasta de dados.
games-date-format = %d/%m/%Y
games-more = Estas são as { $count } mais recentes. Veja mais com --limit.
games-column-id = Nº
games-column-date = Salva em
games-column-game = Jogo
games-column-players = Jogadores
games-column-moves = Lances
games-column-result = Resultado
games-unfinished = em aberto
games-event = Partida amistosa
games-imported = { $new ->
        [0] Nenhuma partida importada
        [one] 1 partida importada
       *[other] { $new } partidas importadas
    }{ $known ->
        [0] { "" }
        [one] ; 1 já estava salva
       *[other] ; { $known } já estavam salvas
    }{ $faulty ->
        [0] { "" }
        [one] ; 1 não pôde ser lida
       *[other] ; { $faulty } não puderam ser lidas
    }.
games-written = { $count ->
        [0] Nenhuma partida gravada
        [one] 1 partida gravada
       *[other] { $count } partidas gravadas
    } em { $file }.
games-deleted = { $count ->
        [one] 1 partida apagada.
       *[other] { $count } partidas apagadas.
    }
games-step-back = v voltar a anterior
games-step-next = p próximo proximo
games-step-start = i início inicio
games-step-end = f fim
games-step-flip = g girar
games-step-quit = s sair q
games-step-at-start = Posição inicial
games-step-at-end = Esse foi o último lance.
games-step-no-such-move = A partida não tem o lance { $number }.
games-step-instead = Em vez disso: { $moves }

## Ajuda

expected-letters = Escolha en, pt ou es.
help-flag-files = Arquivos PGN ou de texto, compactados com ZIP, gzip, bzip2 ou zstd ou não; - é a entrada padrão
help-flag-read-letters = As letras das peças no arquivo (padrão: deduzidas em cada partida)
help-flag-encoding = A codificação do arquivo, se não for UTF-8, UTF-16 nem Windows-1252
help-flag-letters = As letras das peças a escrever (padrão: en, que os outros programas exigem)
help-flag-output = Grava neste arquivo em vez de na saída padrão
help-flag-player = Só as partidas com isto no nome de um jogador
help-play-from = Continua uma partida de um arquivo PGN
help-play-number = Com --from: qual partida do arquivo (padrão: a primeira)
help-play-ply = Com --from: continua depois de tantos meios-lances (padrão: todos)
help-check = Refaz as partidas de arquivos e aponta cada erro
help-check-examples =
    tabuleiro check clube.pgn
    tabuleiro check partidas.pgn.zst --json
help-convert = Escreve as partidas de arquivos em PGN padrão
help-convert-examples =
    tabuleiro convert aula.txt -o aula.pgn
    tabuleiro convert clube.pgn --letters pt
help-games = Lista, mostra, exporta, importa e apaga partidas salvas
help-games-examples =
    tabuleiro games list --player Ana
    tabuleiro games show 12
    tabuleiro games export -o todas.pgn
help-games-list = Lista as partidas salvas
help-games-list-limit = Só as N mais recentes (padrão: 20 no terminal, senão todas)
help-games-show = Mostra uma partida salva, lance a lance
help-games-show-id = A partida (padrão: a mais recente)
help-games-show-ply = Mostra o tabuleiro depois de tantos meios-lances
help-games-show-step = Lê os passos da entrada padrão mesmo que ela não seja um terminal
help-games-export = Escreve partidas salvas em PGN
help-games-export-ids = As partidas (padrão: todas)
help-games-import = Salva as partidas de arquivos, sem repetir as que já estão salvas
help-games-delete = Apaga partidas salvas
help-games-delete-ids = As partidas
