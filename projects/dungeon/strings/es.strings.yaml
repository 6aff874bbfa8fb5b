title: La cámara de la brasa
controls: "WASD y Espacio  ·  Segundo jugador: flechas y Mayús derecha, o un mando"
play: Nueva partida
continue: Continuar
quit: Salir
paused: Pausa
resume: Seguir
toTitle: Volver al título
fallen: Has caído
retry: Desde la última puerta
greeting: "El [color=$ember][wave]Guardián[/wave][/color] nos ha robado el fuego, y cien murciélagos vigilan su puerta.  [color=$steel](E)[/color]"
advice: "Mantén [color=$gold]Espacio[/color] para disparar, y no te pares. Cada puerta [color=$gold]guarda[/color] la partida."
bats: {one: "Queda {0} murciélago", many: "Quedan {0} de murciélagos", other: "Quedan {0} murciélagos"}
won: El fuego ha vuelto
