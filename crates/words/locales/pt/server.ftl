## The server

serve-ready =
    O Tabuleiro está pronto.
    No navegador:  { $url }
    No terminal:   tabuleiro join { $socket }
    Robôs, ou nc:  nc { $ip } { $port }
serve-only-here = Só este computador pode se conectar. Para abrir à sua rede, toque na chave da página, ou use: tabuleiro serve --lan
serve-no-network = Este computador ainda não está em nenhuma rede, então ninguém mais pode se conectar.
serve-also-at = Também em { $url }
serve-how-to-stop = Ctrl-C desliga o servidor. Todas as partidas ficam salvas.
serve-port-busy = A porta { $port } já está em uso, talvez por outro Tabuleiro. Feche esse programa, ou escolha outra porta com { $flag }.
serve-foreign-address = { $ip } não é um endereço deste computador.
serve-cannot-listen = Não foi possível abrir a porta { $port }: { $why }. Escolha outra com { $flag }.
serve-failed = O servidor não pôde iniciar: { $why }.
server-greeting = Tabuleiro { $version }. Digite pt para português. Type en for English.
refused-bad-json = Cada mensagem precisa ser um objeto JSON, como {"{"}"type":"lobby"{"}"}.
refused-unknown-request = Não existe pedido do tipo "{ $text }".
request-lacks = Falta no pedido o campo "{ $field }".
request-bad-field = O campo "{ $field }" { $wanted ->
    [string] precisa ser um texto, entre aspas.
    [integer] precisa ser um número inteiro.
    [boolean] precisa ser true ou false.
   *[other] tem um valor inválido.
}
refused-too-long = Uma mensagem pode ter no máximo { $kilobytes } KB. A conexão foi encerrada.
refused-too-many-guesses = Códigos ou senhas errados demais. A conexão foi encerrada.
refused-idle = A conexão foi encerrada depois de muito tempo sem mesa.
refused-server-full = O servidor não tem espaço para outra conexão. Tente de novo daqui a pouco.
refused-other-site = Este endereço ou site não é o do servidor. Quem o administra pode acrescentar um com --origin.

## Finding a table from a console

word-en = inglês
word-pt = português
word-new = nova, novo, criar
word-join = entrar
word-watch = assistir
word-resume = retomar, continuar
word-tables = mesas
word-name = nome
lobby-welcome = Boas-vindas ao Tabuleiro! Aqui se joga xadrez, Cruzes e guerra de peões. Digite uma destas opções, ou ajuda:
lobby-help =
    nova                  abre uma mesa, para alguém ou contra o computador
    mesas                 lista as mesas abertas
    entrar CÓDIGO         ocupa o lugar livre de uma mesa
    assistir CÓDIGO       assiste a uma partida
    retomar CÓDIGO SENHA  volta ao seu lugar
    nome APELIDO          diz como quer ser chamado
lobby-named = Olá, { $name }.
lobby-empty = Não há mesa aberta. Digite "nova" para abrir uma.
lobby-free-side = lugar livre: { side-name }
lobby-seat =
    Se a conexão cair, conecte de novo e digite isto. Não mostre a ninguém:
    retomar { $code } { $token }
lobby-invite = O código da mesa é { $code }. Envie para o seu adversário.
ask-clock = Relógio, como 5+3 para cinco minutos e três segundos por lance? [sem relógio]
ask-listed = Qualquer pessoa neste servidor pode ver a mesa e entrar? [não]
console-seat-kept = Seu lugar está guardado. Volte a ele com retomar.
console-seat-remembered = Seu lugar está guardado. O mesmo comando join leva você de volta a ele.
join-unreachable = Não foi possível chegar a { $address }: { $why }.
join-not-ours = O que responde em { $address } não é um servidor do Tabuleiro.
link-lost = A conexão com o servidor caiu. Reconectando…
link-back = Conexão restabelecida.
link-seat-not-kept = Não foi possível anotar seu lugar na pasta de dados, então não saia antes de a partida acabar.

## Help

help-value-address = ENDEREÇO
help-value-code = CÓDIGO
help-value-seconds = SEGUNDOS
help-serve = Hospeda partidas para pessoas e programas
help-flag-bind = O endereço em que escutar (padrão: 127.0.0.1, só este computador)
help-flag-lan = Abre para a rede local, e mostra o endereço e um código QR
help-flag-port = A porta da página e do WebSocket (padrão: 7878)
help-flag-socket-port = A porta TCP para robôs, nc e join (padrão: 7879)
help-flag-origin = Outro endereço da página, como atrás de um proxy; pode ser repetido
help-flag-max-connections = Conexões ao mesmo tempo (padrão: 20000)
help-flag-max-tables = Mesas na memória (padrão: 20000)
help-flag-abandon-after = Quanto tempo alguém pode ficar fora antes que o adversário possa encerrar a partida (padrão: 120)
help-serve-examples =
    tabuleiro serve --lan
    tabuleiro serve --port 8080 --origin https://clube.example
help-join = Joga neste terminal no servidor de outro computador
help-join-address = O endereço do servidor, como ele o mostrou
help-join-code = O código da mesa (padrão: seu último lugar lá, ou então um menu)
help-join-watch = Assiste em vez de jogar
help-join-examples =
    tabuleiro join 192.168.0.10
    tabuleiro join 192.168.0.10 K7QX2M --name Ana
expected-ip = Use um endereço IP, como 127.0.0.1 ou 0.0.0.0.
expected-origin = Use um site sem caminho, como https://clube.example.
expected-address = Use um nome ou endereço IP, com :PORTA se preciso, ou um link que comece com http://.
refused-playing-live = Você está em uma partida contra outra pessoa, então o computador só pode ajudar quando ela terminar.
refused-help-off = A ajuda do computador está desligada até o fim da rodada do torneio.
refused-already-started = A partida já começou, então a mesa não pode ser cancelada.
refused-too-many-offers = Esta partida já teve propostas e lances desfeitos demais. Continue jogando ou desista.
store-moved = O arquivo das partidas salvas foi movido ou apagado com o Tabuleiro aberto. Coloque-o de volta ou abra o Tabuleiro de novo.
health-no-answer = As partidas não estão sendo atendidas.
refused-not-ratable = Uma partida valendo rating é entre dois membros do clube, cada um na sua tela, a partir da posição inicial. Entre no clube primeiro.
