## Words that can be typed, with commas between spellings. Both languages' words always work, and accents are optional.

word-help = ajuda
word-rules = regras
word-moves = lances, jogadas
word-history = histórico
word-board = tabuleiro
word-flip = girar, virar, inverter
word-pieces = peças
word-undo = desfazer, voltar
word-draw = empate, empatar
word-accept = aceitar, aceito
word-decline = recusar, recuso
word-claim = reivindicar, reclamar
word-resign = desistir, desisto, abandonar
word-rematch = revanche
word-cancel = cancelar
word-quit = sair
word-yes = sim, s
word-no = não
word-castle-short = roque, roque pequeno, roque curto
word-castle-long = roque grande, roque longo
word-none = nenhum, não, sem relógio
word-human = pessoa, humano
word-random = aleatório, sorteio
word-queen = dama, rainha, d
word-rook = torre, t
word-bishop = bispo
word-knight = cavalo, c

## Setting up

console-welcome =
    Boas-vindas ao Tabuleiro!
    { $aims }
    Para jogar, digite duas casas, como e2e4. Você pode digitar ajuda, regras ou sair a qualquer momento.
    Aperte Enter para ficar com a resposta entre colchetes.
ask-game = Qual jogo: { $games }?
ask-size = Tamanho do tabuleiro, um número ímpar de { $least } a { $most }?
ask-name = Seu nome? [nenhum]
ask-opponent = Seu adversário: pessoa, um nível do computador de 1 a 8, ou aleatório? [pessoa]
ask-opponent-solved = Seu adversário: pessoa, um nível do computador de 1 a 8, aleatório ou perfeito (no { $size } × { $size })? [pessoa]
ask-opponent-name = Nome de quem joga com você? [nenhum]

## Playing

panel-turn = Lance { $number }: vez { $of }
panel-turn-in-check = { panel-turn }, em xeque
panel-waiting = Aguardando o adversário
panel-over = Fim de partida
panel-last = Último lance: { $written }
console-help =
    regras       como se joga
    lances       todos os lances possíveis
    histórico    os lances até aqui
    tabuleiro    desenha de novo; girar vira o tabuleiro; peças troca figuras e letras
    dica         sugere um lance; em Cruzes 5 × 5, valores mostra aonde leva cada lance
    desfazer     volta um lance
    empate       propõe empate; responda a uma proposta com aceitar ou recusar
    reivindicar  exige o empate pelas regras, ou com um lance: reivindicar g1f3
    desistir     entrega a partida; no mesmo teclado, pode dizer o lado: desistir pretas
    revanche     joga de novo com os lados trocados
    sair         sai; a partida fica salva
    No tabuleiro: ( ) último lance, * destino, ! xeque, < > recém-convertida.
console-nonsense = Isso não é um lance nem uma palavra que eu conheça. Digite "lances" para ver as opções, ou "ajuda".
console-destination = De { $from } para onde: { $squares }? Enter cancela.
console-promotion = O peão vira o quê: dama (D), torre (T), bispo (B) ou cavalo (C)? Enter cancela.
console-confirm-resign = Quer mesmo desistir? Digite sim ou não.
console-cancelled = Cancelado.
console-may-accept = Digite aceitar ou recusar.
console-may-claim = Para isso, digite reivindicar.
console-may-rematch = Digite revanche para jogar de novo com os lados trocados, ou sair.
console-may-cancel = Digite cancelar para fechar a mesa.
table-closed = A mesa foi fechada antes de a partida começar.
clocks-wait = Os relógios só andam depois que os dois jogadores chegarem à mesa.
score-you = Você
score-opponent = Adversário
score-player = Jogador { $number }
position-finished = Não há partida para jogar a partir dessa posição. { $ending }
console-no-history = Ainda não houve nenhum lance.
console-saved = A partida está salva. Para continuar: tabuleiro play --resume { $id }
resume-nothing = Não há partida inacabada para continuar.
resume-finished = A partida { $id } já terminou. Para vê-la: tabuleiro games show { $id }
resume-imported = A partida { $id } veio de um arquivo. Para continuar dela, exporte-a e use play --from.
inspect-bad-move = Lance { $number } da lista, "{ $text }": { $why }
inspect-legal = Lances possíveis: { $moves }

## Stepping through a saved game

viewer-other = o outra outro variante
viewer-other-tip = Digite o para seguir essa variante.
viewer-no-other = O registro não traz outro lance aqui.
viewer-line-ends = Esse foi o último lance desta variante. Digite um lance para continuar, ou j para voltar ao jogo.
viewer-help =
    Enter: próximo · v: voltar · um número: esse lance · i: início · f: fim · e: próximo erro · g: girar · s: sair
    Um lance, como { $example }: testar · l: lances possíveis · o: outra variante · j: voltar ao jogo
viewer-return = j jogo partida
viewer-return-tip = Em uma variante. Digite j para voltar ao jogo.
viewer-mistake = e erro
viewer-no-mistake = Nenhum lance adiante está marcado como erro.
viewer-legal = l lances
viewer-in-the-game = Na partida: { $moves }
viewer-shapes = Marcado no tabuleiro: { $shapes }
viewer-full = Não cabe mais uma variante neste ponto da partida.
viewer-nag-7 = Lance único.
viewer-nag-10 = Posição igualada.
viewer-nag-13 = Posição incerta.
viewer-nag-14 = Ligeira vantagem { $of }.
viewer-nag-16 = Clara vantagem { $of }.
viewer-nag-18 = Vantagem decisiva { $of }.
viewer-nag-22 = Zugzwang { $of }.
viewer-nag-26 = Vantagem de espaço { $of }.
viewer-nag-32 = Vantagem de desenvolvimento { $of }.
viewer-nag-36 = Iniciativa { $of }.
viewer-nag-40 = Ataque { $of }.
viewer-nag-44 = Compensação a favor { $of }.
viewer-nag-132 = Contrajogo { $of }.
viewer-nag-136 = Apuro de tempo { $of }.
viewer-nag-140 = Esta é a ideia.
viewer-nag-142 = Este é melhor.
viewer-nag-146 = Novidade teórica.
