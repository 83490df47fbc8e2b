## The owner's dialog that lets other devices in.

network-about = Agora só este computador abre o Tabuleiro. Você pode liberar os celulares, tablets e computadores da mesma rede, até desligar de novo. Se o Windows perguntar sobre o firewall, escolha Permitir.
network-how = Aponte a câmera para o código, ou digite o endereço no navegador.
network-close = Parar de liberar
network-choose = Rede
network-none = Este computador não está em nenhuma rede. Ligue-o ao Wi-Fi ou a um cabo, e o endereço aparece aqui.
network-port-taken = Outro programa está usando a porta do Tabuleiro nesta rede. Feche-o, e o endereço aparece aqui.
network-devices = { $count ->
    [0] Ninguém entrou ainda. Se a página não abrir:
    [one] 1 aparelho conectado
   *[other] { $count } aparelhos conectados
}
network-check-wifi = Veja se o aparelho está no mesmo Wi-Fi deste computador, e não nos dados móveis.
network-check-firewall = Libere o Tabuleiro no firewall deste computador. No Windows, procure “Permitir um aplicativo pelo Firewall do Windows” e marque Privada e Pública.
network-check-guest = O Wi-Fi de visitantes isola os aparelhos. Use outra rede, ou o roteador de um celular, que funciona sem internet.
