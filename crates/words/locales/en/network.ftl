## The owner's dialog that lets other devices in.

network-about = Only this computer can open Tabuleiro now. You can let in the phones, tablets and computers on the same network, until you turn it off. If Windows asks about the firewall, choose Allow.
network-how = Point the camera at the code, or type the address into the browser.
network-close = Stop letting them in
network-choose = Network
network-none = This computer is not on any network. Connect it to the Wi-Fi or a cable, and the address will appear here.
network-port-taken = Another program is using Tabuleiro's port on this network. Close it, and the address will appear here.
network-devices = { $count ->
    [0] Nobody has connected yet. If the page does not open:
    [one] 1 device is connected
   *[other] { $count } devices are connected
}
network-check-wifi = Check that the device is on the same Wi-Fi as this computer, and not on mobile data.
network-check-firewall = Allow Tabuleiro through this computer's firewall. On Windows, search for “Allow an app through Windows Firewall”, and tick Private and Public.
network-check-guest = A guest Wi-Fi keeps devices apart. Use another network, or a phone's hotspot, which needs no internet.
