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

pgn-at-line = { $file }, linha { $line }
pgn-in-game = { $place }, partida { $game }
pgn-at-move = { $place }, lance { $written }
pgn-fault = { $place }: { $reason }
pgn-warning = { $place }: aviso: { $reason }
pgn-not-pgn = Este não é um arquivo PGN: não tem etiquetas nem lances.
pgn-other-variant = A variante “{ $text }” não é jogada aqui; só xadrez, Chess960 e Cruzes.
pgn-descriptive-notation = Isto é notação descritiva, que não é lida. Use a notação algébrica, como e4 e Cf3.
pgn-position = Não dá para jogar a partir da etiqueta FEN. { $reason }
pgn-king-or-rook = { $reason } Se nesta partida R é o rei, acrescente --read-letters pt, ou a etiqueta [PieceLetters "pt"].
pgn-mixed-letters = Essa letra de peça não combina com as letras { $letters ->
        [pt] em português (R D T B C)
        [es] em espanhol (R D T A C)
       *[en] em inglês (K Q R B N)
    } da partida.
pgn-unreadable-move = Não dá para ler isto como um lance.
pgn-none-can-reach = O lado da vez não tem { piece-name } que possa ir para { $square }.
pgn-ambiguous-move = Isso serve para mais de um lance: { $moves }.
pgn-promotion-needed = O lance não diz no que o peão se transforma.
pgn-cannot-pass = Não há lance nulo em xeque, nem em Cruzes.
pgn-lost-move = O número seguinte mostra que falta um lance, e isto não pode ser lido como lance: { $text }
pgn-open-comment = Este comentário nunca é fechado: { $text }
pgn-open-variation = Esta variante nunca é fechada: { $text }
pgn-too-large = A partida passa do limite de { $limit } MiB.
pgn-too-many-moves = A partida passa do limite de { $limit } meios-lances.
pgn-too-deep = As variantes passam do limite de { $limit } níveis, uma dentro da outra.
pgn-too-many-tags = A partida passa do limite de { $limit } etiquetas.
pgn-skipped-text = Texto ignorado: “{ $text }”.
pgn-broken-tag = Faltam aspas ou um colchete nesta etiqueta, que foi lida até onde vai: { $text }
pgn-repeated-tag = Esta etiqueta já apareceu, e vale a primeira: { $text }
pgn-mended-position = A etiqueta FEN tem { $part ->
        [castling] um direito de roque impossível nesse tabuleiro
        [passant] uma casa de en passant impossível nesse tabuleiro
       *[counters] contadores de lances que não são números
    }, e foi lida sem isso.
pgn-wrong-number = No arquivo este lance tem o número { $number }. Pode haver um lance faltando ou repetido.
pgn-columns = Os lances parecem estar em colunas e foram lidos na ordem dos números.
pgn-two-results = A etiqueta Result diz { $kept } e os lances terminam com { $other }. Vale a etiqueta.
pgn-result-against-board = O resultado é { $kept }, mas o mate no tabuleiro dá { $other }.
pgn-more-warnings = Esta partida tem outros avisos, que não são listados.
pgn-in-variation = A variante para aqui. { $reason }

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
        [one] A partida { $ids } não pôde ser lida e ficou de fora.
       *[other] Até { $count } partidas não puderam ser lidas e ficaram de fora: { $ids }.
    } Guarde as outras com “tabuleiro games export -o ARQUIVO” e importe-as em uma nova pasta de dados.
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
games-step-help = Enter: próximo · v: voltar · um número: esse lance · i: início · f: fim · g: girar · s: sair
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
help-flag-files = Arquivos PGN ou de texto, compactados com ZIP, gzip ou zstd ou não; - é a entrada padrão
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
