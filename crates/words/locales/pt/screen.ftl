## Words that can be typed on the full screen, besides the console's

word-review = revisar, revisão, analisar
word-menu = menu

## The start menu

screen-on-server = No servidor em { $address }
screen-game = Jogo
screen-size = Tamanho
screen-opponent = Adversário
screen-level = Nível
screen-side = Seu lado
screen-clock = Relógio
screen-name = Seu nome
screen-other-name = Outro jogador
screen-listed = Quem entra
screen-address = Endereço
screen-code = Código da mesa
screen-a-person = Uma pessoa
screen-two-here = Dois neste teclado
screen-by-lot = Sorteio
screen-no-clock = Sem relógio
screen-anyone = Qualquer um no servidor
screen-by-code = Quem tiver o código
screen-play = Jogar
screen-saved = Partidas salvas
screen-join-server = Entrar em um servidor
screen-join-table = Entrar em uma mesa
screen-leave-server = Sair do servidor
screen-new-table = Abrir uma mesa nova
screen-how-to-play = Como jogar
screen-console = Console de linhas
screen-back = Voltar
screen-join = Entrar
screen-watch = Assistir
screen-refresh = Atualizar as mesas abertas
screen-menu-keys = ↑↓ escolhe   ←→ muda   Enter confirma   ^Q sai
screen-list-keys = ↑↓ escolhe   Enter confirma   Esc volta   ^Q sai
screen-about-clock = 5+3 são cinco minutos para cada um, e mais três segundos por lance. Você pode digitar outro.
screen-about-level = O nível 1 é para quem está começando, e o 8 é o mais forte.
screen-about-console = Só linhas de texto, boas para leitores de tela. Para começar nele: tabuleiro play --plain
screen-about-saved = Abra uma partida para continuar ou para revisar.
screen-about-address = Digite o endereço que o servidor mostra, ou cole o link de um convite. Sem código, você vê as mesas abertas.
screen-about-tables = Escolha uma mesa aberta, ou digite o código de um amigo.
screen-no-tables = Ninguém está esperando adversário. Digite o código de um amigo, ou abra uma mesa nova.
screen-none-saved = Nenhuma partida ainda. Todas as que você jogar ficam guardadas aqui.
screen-code-needed = Digite antes o código da mesa.
screen-dialling = Conectando…
screen-move-count = { $count ->
    [1] 1 lance
   *[other] { $count } lances
}

## The help line

screen-accept = Aceitar
screen-decline = Recusar
screen-cancel = Fechar mesa
screen-claim = Reivindicar
screen-undo = Desfazer
screen-hint = Dica
screen-values = Valores
screen-draw = Empate
screen-resign = Desistir
screen-rematch = Revanche
screen-review = Revisar
screen-flip = Girar
screen-help = Ajuda
screen-menu = Menu
screen-quit = Sair

## At a table

screen-how-to-move = Clique em uma peça, use as setas e Enter, ou digite um lance. ^ quer dizer Ctrl.
screen-type-here = um lance, como { $example }
screen-thinking = O computador está pensando…
screen-watching = assistindo
screen-away = ausente
screen-free-seat = lugar vago
screen-looking-back = Em { $ply } de { $plies }; Esc volta
screen-in-variation = Em uma variante; Esc volta
screen-variation = Variante
screen-return = Voltar à partida
screen-try-here = teste um lance: { $example }
screen-read-all = … aperte ; para ler tudo
screen-viewer-keys = ← e → andam um lance. Mova uma peça, ou digite um lance, para testá-lo.
screen-best-value = Com jogo perfeito: { $value }. Escolha uma peça para ver cada lance.
screen-promotion = O peão vira:
screen-confirm-resign = Desistir desta partida?
screen-keep-playing = Continuar
screen-after-the-game = Isso só pode ser feito depois da partida.
screen-reviewing = Revisando: { $done } de { $all } lances. Esc cancela.
screen-review-keys = ↑ e ↓ saltam entre os erros; ← e → andam um lance. Logo antes de um erro, o lance melhor fica marcado.
screen-accuracy = { $accuracy }% de precisão
screen-too-small = Aumente a janela para { $columns } × { $rows }, ou use --plain. Ctrl-Q sai.
screen-close = Esc fecha
screen-scroll = ↑↓ rolam · Esc fecha
screen-keys =
    MOUSE E TECLAS
    - Clique em uma peça e depois em uma casa, ou arraste-a. Ou vá até ela com as setas e aperte Enter. Ou digite um lance (Cf3, g1f3) e Enter. Esc cancela.
    - Percorra os lances com , e . ou Page Up, Page Down, Home e End, ou clique em um. Depois da partida, ← e → também servem.
    - Depois da partida, todo lance que você fizer é testado como variante; Espaço mostra o cursor. Enter segue uma variante indicada, e Esc volta à partida. Um * na lista indica comentário ou variante.
    - Na linha de baixo, ^U quer dizer Ctrl-U. Você também pode clicar em um comando, chegar a ele com Tab ou digitar o nome dele.
    - Mais palavras: lances lista os lances possíveis, peças troca figuras e letras, e reivindicar g1f3 exige o empate com esse lance.
    - Um tabuleiro grande rola com as setas ou com a roda do mouse.
    - Sem cores: ( ) último lance, * destino, ! xeque, < > convertida.
