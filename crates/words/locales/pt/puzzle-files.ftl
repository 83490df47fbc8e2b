## Importing and finding puzzles

puzzle-import-added = { $count ->
    [0] Nenhum problema foi adicionado.
    [1] 1 problema foi adicionado.
   *[other] { $count } problemas foram adicionados.
}
puzzle-import-known = { $count ->
    [1] 1 já estava aqui.
   *[other] { $count } já estavam aqui.
}
puzzle-import-filtered = Os filtros deixaram { $count } de fora.
puzzle-import-faulty = Não foi possível ler { $count }.
puzzle-import-stopped = A importação foi interrompida. O que já entrou fica; importe o arquivo de novo para trazer o resto.
puzzle-cleared = Os problemas importados foram removidos. Os que vêm com o programa continuam aqui.
puzzle-file-empty = { $file } não tem problemas. Ele deve ser um PGN, ou um CSV com um FEN e os lances em cada linha, como o do lichess.
puzzle-file-other-format = { $file } é um arquivo do tipo { $format }. Descompacte-o, ou salve-o como CSV ou PGN.
puzzle-bad-row = { $file }, linha { $line }: { $why }
puzzle-no-position = Falta o FEN.
puzzle-no-moves = Faltam os lances.
puzzle-bad-move = Não dá para jogar { $written }. { $why }
puzzle-no-exercise = { $file }, partida { $number }: { $lack ->
    [solution] Falta a solução, e o computador não acha um único jeito de vencer. Acrescente os lances.
   *[start] O computador não acha nenhum problema nesta partida. Ponha uma tag FEN, ou marque com ! o primeiro lance da solução.
}
puzzle-found-in = { $file }, partida { $number }{ $missed ->
    [true] , e o jogador não viu
   *[false] {""}
}:
puzzle-found = { $count ->
    [0] Nenhum problema foi encontrado.
    [1] 1 problema foi encontrado. Para resolvê-lo, importe o mesmo arquivo.
   *[other] { $count } problemas foram encontrados. Para resolvê-los, importe o mesmo arquivo.
}
puzzle-describe-expected = Cada linha deve ser um JSON com "position" e "solution", que é uma lista de lances como "e2e4".
puzzle-store-read-only = Não foi possível abrir os problemas importados (puzzles.sqlite) para gravação.
puzzle-store-newer = Os problemas importados estão no formato { $format }, de uma versão mais nova do Tabuleiro. Atualize o Tabuleiro para abri-los.
puzzle-store-busy = Já há outra importação de problemas em andamento. Espere que ela termine.
puzzle-store-other = O disco falhou ao ler ou gravar os problemas importados ({ $why }).
puzzle-store-damaged = O arquivo dos problemas importados (puzzles.sqlite) está danificado. Remova os problemas importados e importe-os de novo. Nenhuma partida ou progresso fica nesse arquivo.
puzzle-expected-theme = Escolha um tema como garfo ou mateIn2. "tabuleiro puzzles themes" mostra todos.
puzzle-expected-ratings = Dê uma faixa de rating, como 600-1200, ou 1500- para todos a partir de 1500.

## Help

help-puzzles = Resolver, listar, importar e encontrar problemas
help-puzzles-examples =
    tabuleiro puzzles                        resolver problemas de xadrez do seu nível
    tabuleiro puzzles solve --theme garfo    só garfos
    tabuleiro puzzles import exercicios.pgn  adicionar os seus
help-puzzles-list = Listar os problemas, do programa e importados, com as soluções
help-puzzles-themes = Listar os temas e quantos problemas cada um tem
help-puzzles-import = Adicionar problemas do CSV do lichess ou de um PGN, compactado ou não
help-puzzles-import-files = Arquivos CSV ou PGN; - é a entrada padrão
help-puzzles-import-examples =
    tabuleiro puzzles import lichess_db_puzzle.csv.zst --ratings 600-1400 --count 50000
    tabuleiro puzzles import exercicios.pgn
help-puzzles-clear = Remover todos os problemas importados
help-puzzles-find = Mostrar os problemas que há em algumas partidas
help-puzzles-describe = Dar os temas e o rating de cada problema da entrada padrão
help-flag-ratings = Só problemas com rating nesta faixa: 600-1200
help-flag-themes = Só problemas com algum destes temas: garfo,cravada
help-flag-count = No máximo este número de problemas
help-value-theme = TEMA
help-value-from-to = DE-ATÉ
