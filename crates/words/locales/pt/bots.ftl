## The page that hands out the kit for students' bots

bots-title = Programe um robô
bots-about = Um robô é uma função em Python que escolhe um lance. Ele pode jogar todos os jogos daqui. Você só precisa do Python 3.9 ou mais novo.
bots-download = Baixe
bots-download-how = Salve os dois primeiros arquivos na mesma pasta. Se o navegador perguntar, escolha mantê-los.
bots-file-tabuleiro = As regras e a conexão. Não é preciso mexer nele.
bots-file-bot = O seu robô. Por enquanto ele joga ao acaso.
bots-file-greedy = Um exemplo guloso, que captura tudo o que pode.
bots-file-minimax = Um exemplo que pensa nos próximos lances.
bots-run = Rode
bots-run-how = Abra um terminal nessa pasta. O primeiro comando joga uma partida contra o jogador aleatório, e o segundo mostra as outras opções.
bots-first-game = peões
bots-improve = Deixe-o mais esperto
bots-improve-how = Em bot.py, dê um nome a ele em NAME e mude a função choose. Esta nunca deixa passar um lance que vence. Se o seu código falhar, o robô mostra o erro e joga um lance qualquer.
bots-method-legal = Os lances que podem ser jogados
bots-method-after = A posição depois de um lance
bots-method-result = None, ou o vencedor (winner) e o motivo (reason)
bots-method-pieces = A peça de cada casa, com o lado (side) e o tipo (kind)
bots-method-turn = De quem é a vez
bots-method-print = Desenha o tabuleiro
bots-challenge = Jogue contra ele
bots-challenge-how = Comece uma partida com um amigo neste navegador e passe o código da mesa ao seu robô. Com o código de um torneio, ele se inscreve no torneio.
bots-code = CÓDIGO
