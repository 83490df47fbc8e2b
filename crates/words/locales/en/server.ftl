## The server

serve-ready =
    Tabuleiro is ready.
    In a browser:   { $url }
    In a terminal:  tabuleiro join { $socket }
    Bots, or nc:    nc { $ip } { $port }
serve-only-here = Only this computer can connect. To let others on your network in, press the key on the page, or use: tabuleiro serve --lan
serve-no-network = This computer is not on any network yet, so nobody else can connect.
serve-also-at = Also at { $url }
serve-how-to-stop = Ctrl-C stops the server. Every game stays saved.
serve-port-busy = Port { $port } is already in use, perhaps by another Tabuleiro. Close that program, or choose another port with { $flag }.
serve-foreign-address = { $ip } is not an address of this computer.
serve-cannot-listen = Port { $port } cannot be opened: { $why }. Choose another with { $flag }.
serve-failed = The server could not start: { $why }.
server-greeting = Tabuleiro { $version }. Type en for English. Digite pt para português.
refused-bad-json = Each message must be one JSON object, such as {"{"}"type":"lobby"{"}"}.
refused-unknown-request = There is no request of type "{ $text }".
request-lacks = The request needs the field "{ $field }".
request-bad-field = The field "{ $field }" { $wanted ->
    [string] must be a string, in quotes.
    [integer] must be a whole number.
    [boolean] must be true or false.
   *[other] has a value that it cannot take.
}
refused-too-long = A message may have at most { $kilobytes } KB. The connection is closed.
refused-too-many-guesses = Too many wrong codes or tokens. The connection is closed.
refused-idle = The connection was closed after a long time at no table.
refused-server-full = The server has no room for another connection. Try again in a moment.
refused-other-site = This address or site is not the server's own. Its owner can add one with --origin.

## Finding a table from a console

word-en = en, english
word-pt = pt, portuguese
word-new = new, create
word-join = join
word-watch = watch
word-resume = resume
word-tables = tables, lobby
word-name = name
lobby-welcome = Welcome to Tabuleiro! Here you can play chess, Cruzes and pawn wars. Type one of these, or help:
lobby-help =
    new                start a table, for a friend or against the computer
    tables             list the open tables
    join CODE          take the free seat at a table
    watch CODE         watch a game
    resume CODE TOKEN  take your seat back
    name NICKNAME      say what to call you
lobby-named = Hello, { $name }.
lobby-empty = No table is open. Type "new" to start one.
lobby-free-side = free seat: { side-name }
lobby-seat =
    If you are cut off, connect again and type this. Keep it secret:
    resume { $code } { $token }
lobby-invite = The table's code is { $code }. Give it to your opponent.
ask-clock = A clock, such as 5+3 for five minutes and three seconds a move? [none]
ask-listed = May anyone on this server see the table and join? [no]
console-seat-kept = Your seat is kept. Come back to it with resume.
console-seat-remembered = Your seat is kept. The same join command brings you back to it.
join-unreachable = { $address } cannot be reached: { $why }.
join-not-ours = What answers at { $address } is not a Tabuleiro server.
link-lost = The connection to the server is down. Reconnecting…
link-back = Connected again.
link-seat-not-kept = Your seat could not be noted in the data folder, so stay connected until the game ends.

## Help

help-value-address = ADDRESS
help-value-code = CODE
help-value-seconds = SECONDS
help-serve = Host games for people and programs
help-flag-bind = The address to listen on (default: 127.0.0.1, this computer only)
help-flag-lan = Let the local network in, and show the address and a QR code
help-flag-port = The port of the page and the WebSocket (default: 7878)
help-flag-socket-port = The TCP port for bots, nc and join (default: 7879)
help-flag-origin = Another address of the page, as behind a proxy; may be repeated
help-flag-max-connections = Connections at once (default: 20000)
help-flag-max-tables = Tables in memory (default: 20000)
help-flag-abandon-after = How long a player may be gone before the opponent can end the game (default: 120)
help-serve-examples =
    tabuleiro serve --lan
    tabuleiro serve --port 8080 --origin https://club.example
help-join = Play in this terminal on another computer's server
help-join-address = The server's address, as it printed it
help-join-code = The table's code (default: your last seat there, or else a menu)
help-join-watch = Watch instead of playing
help-join-examples =
    tabuleiro join 192.168.0.10
    tabuleiro join 192.168.0.10 K7QX2M --name Ana
expected-ip = Give an IP address, such as 127.0.0.1 or 0.0.0.0.
expected-origin = Give a site with no path, such as https://club.example.
expected-address = Give a name or IP address, perhaps with :PORT, or a link that starts with http://.
refused-playing-live = You are in a game against a person, so the computer cannot help until it ends.
refused-help-off = The computer's help is switched off until the tournament's round ends.
refused-already-started = The game has already begun, so the table cannot be cancelled.
refused-too-many-offers = This game has had too many offers and takebacks. Play on, or resign.
store-moved = The file of saved games was moved or deleted while Tabuleiro was running. Put it back, or start Tabuleiro again.
health-no-answer = The games are not being served.
refused-not-ratable = A rated game is between two members of the club, each on their own screen, from the usual start. Enter the club first.
