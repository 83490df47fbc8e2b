## O projetor

show-projector = Projetor
show-automatic = Automático
show-entrants = Inscritos
show-names = Encontre sua mesa
show-boards = Mesas
show-live = Ao vivo
show-standings = Classificação
show-categories = Categorias
show-groups = Turmas
show-cross-table = Tabela cruzada
show-games = Partidas
show-clock = Relógio da rodada
show-page = { $number } de { $count }
show-previous = Página anterior
show-next = Próxima página
show-pause = Pausar
show-full-screen = Tela cheia
show-bye = { $bye ->
    [zero] ausente
    [full] dispensa
    [half] dispensa
   *[other] folga
}
show-against = contra
show-final = Resultado final
show-goes-through = avança
show-live-board = { $first } contra { $second }
show-awaited = Esperando { $names }
show-others = mais { $count }
show-cannot-open = Não dá para mostrar este torneio
show-members-only = O projetor mostra os nomes dos alunos, e por isso só abre no computador de quem organiza, ou para um membro que entrou no clube.

## Papel

show-print = Imprimir
show-print-about = Feito para papel A4, em pé. Para ter um PDF, escolha “Salvar como PDF” no lugar da impressora.
show-teacher-only = Só quem organiza imprime os papéis do torneio.
show-paper-names = Mesas por nome
show-paper-boards = Mesas por número
show-paper-slips = Fichas de resultado
show-paper-scoresheets = Súmulas
show-paper-standings = { show-standings }
show-paper-categories = { show-categories }
show-paper-groups = { show-groups }
show-paper-cross-table = { show-cross-table }
show-paper-certificates = Certificados
show-nothing = Ainda não há o que imprimir aqui.
show-no-wood = Nenhuma mesa desta rodada é na madeira. As partidas nas telas lançam o resultado sozinhas.
show-not-final = O torneio não foi encerrado, e as colocações ainda podem mudar.
show-for = Quais
show-for-wood = Com os nomes, para as mesas na madeira
show-for-blank = Em branco
show-for-everyone = Todos que jogaram
show-for-podium = Os três primeiros, no geral e em cada categoria
show-part = Lote
show-place = Lugar
show-line = Nº
show-round = Rodada
show-board = Mesa
show-side = Joga de
show-result = Resultado
show-event = Torneio
show-date = Data
show-scorers = Quem pontuou
show-annulled = * Saiu cedo, e suas partidas não contam.
show-sides-swap = Os lados são os da primeira partida, e se invertem na segunda.
show-scores-by-line = Em todo placar, vem primeiro quem está à esquerda.
show-cross-round = R{ $number }
show-cross-bye = folga { $points }
show-cross-legend = Cada rodada mostra o número do adversário, o lado ({ $first }, { $second }) e os pontos. { show-signs } — não jogou.
show-grid-legend = As colunas numeradas mostram os pontos contra o jogador daquele número. { show-signs }
show-signs = + venceu por W.O.; − perdeu por W.O.; ? ainda sem resultado.
show-who-won = Marque quem venceu
show-draw = Empate
show-nth-game = jogo { $number }
show-signature = Assinatura ({ $side })
show-certificate = Certificado
show-awarded-to = conferido a
show-for-taking-part = por sua participação no evento
show-nth = { $place }º lugar
show-place-overall = { show-nth } geral
show-place-in = { show-nth }, { $category }
show-organiser = Organização

## Arquivos

show-export = Exportar
show-xlsx = Planilha (XLSX)
show-xlsx-about = Classificação, categorias, turmas, tabela cruzada e todos os resultados, para Excel, LibreOffice ou Planilhas Google.
show-pgn = Partidas (PGN)
show-pgn-about = As partidas nas telas vão com os lances. As da madeira, só com os jogadores e o resultado.
show-trf = Arquivo do torneio (TRF)
show-trf-about = O formato da FIDE, para continuar no Swiss-Manager ou em outro Tabuleiro. Ele traz o sexo e o ano de nascimento de cada jogador: cuidado com quem o recebe.
show-downloaded = Baixado: { $file }
show-no-games = Nenhuma partida foi jogada neste torneio ainda.
show-no-players = Este torneio ainda não tem jogadores.
show-import = Importar arquivo TRF
show-import-yes = Importar e continuar daqui
show-not-imported = O arquivo não foi importado
show-imported-name = Torneio importado
show-rounds-paired = { $count ->
    [0] nenhuma rodada emparceirada
    [1] 1 rodada emparceirada
   *[other] { $count } rodadas emparceiradas
}
show-rounds-in-all = Total de rodadas
show-rounds-unstated = O arquivo não diz quantas rodadas são. Para continuar jogando, aumente o total.
show-guests = { $count ->
    [1] Um jogador não é membro do clube, e entra como visitante
   *[other] { $count } jogadores não são membros do clube, e entram como visitantes
}. Visitantes só jogam na madeira. Para jogar na tela, é preciso ser membro, com o mesmo nome, antes de importar.
show-unrated = Ele não vale para o rating do clube, a menos que você mude isso nos ajustes.
show-more-warnings = E mais { $count } avisos.
show-member = membro
