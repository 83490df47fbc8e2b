## O que há de errado em um arquivo de partidas, e onde

pgn-at-line = { $file }, linha { $line }
pgn-in-game = { $place }, partida { $game }
pgn-at-move = { $place }, lance { $written }
pgn-fault = { $place }: { $reason }
pgn-warning = { $place }: aviso: { $reason }
pgn-not-pgn = Este não é um arquivo PGN: não tem etiquetas nem lances.
pgn-other-variant = A variante “{ $text }” não é jogada aqui; só xadrez, Chess960, Cruzes e guerra de peões.
pgn-descriptive-notation = Isto é notação descritiva, que não é lida. Use a notação algébrica, como e4 e Cf3.
pgn-position = Não dá para jogar a partir da etiqueta FEN. { $reason }
pgn-king-or-rook = { $reason } Se nesta partida R é o rei, leia-a com as letras em português, ou acrescente a etiqueta [PieceLetters "pt"].
pgn-mixed-letters = Essa letra de peça não combina com as letras { $letters ->
        [pt] em português (R D T B C)
        [es] em espanhol (R D T A C)
       *[en] em inglês (K Q R B N)
    } da partida.
pgn-unreadable-move = Não dá para ler isto como um lance.
pgn-none-can-reach = O lado da vez não tem { piece-name } que possa ir para { $square }.
pgn-ambiguous-move = Isso serve para mais de um lance: { $moves }.
pgn-promotion-needed = O lance não diz no que o peão se transforma.
pgn-cannot-pass = Não há lance nulo em xeque, em Cruzes nem na guerra de peões.
pgn-lost-move = Parece faltar um lance, e isto não pode ser lido como lance: “{ $text }”. Escreva o lance como Cf3 ou 0-0, ou ponha o comentário entre chaves.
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
pgn-other-letters = As peças parecem ter letras { $language ->
        [de] em alemão (K D T L S)
       *[fr] em francês (R D T F C)
    }, que não são lidas. Use as letras em português (R D T B C), inglês (K Q R B N) ou espanhol (R D T A C).
pgn-starts-late = Estes lances começam no número { $number }. Inclua os anteriores, ou a posição inicial em FEN.
pgn-kept-as-comment = Isto não foi lido como lances e ficou como comentário: “{ $text }”.
pgn-board-signal = Este último lance de rei é ilegal e parece ser o sinal do resultado em um tabuleiro eletrônico. Ficou como comentário.
pgn-diagram = Ficou como diagrama, a partir do qual não dá para jogar. { $reason }
