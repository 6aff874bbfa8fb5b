back: Zurück
hints: "Pfeiltasten: bewegen  ·  Enter: wählen  ·  Esc: zurück"

home:
  title: Gasthaus zum müden Fuchs
  welcome: Willkommen im Gasthaus
  welcomeBack: Guten Abend, {0}

leave:
  question: Draußen ist es [color=$gold]dunkel[/color], und das nächste Gasthaus ist eine Tagesreise entfernt. Trotzdem gehen?
  stay: Bleiben
  go: Gehen

settings:
  title: Einstellungen
  guest: Gast
  language: Sprache
  name: Name
  yourName: Dein Name
  sound: Lautstärke
  hearth: Kaminfeuer
  effects: Effekte
  room: Gaststube
  fire: Feuer im Kamin
  hints: Tastenhinweise anzeigen
  pack: Gepäck
  satchel: Umhängetasche, {0} kg
  rucksack: Rucksack, {0} kg
  mule: Maultier, {0} kg

inventory:
  title: Inventar
  quality: "Qualität: {0} %"
  weight: "Gewicht: {0} g"
  use: Benutzen
  load: "Traglast: {0} von {1} kg"

items:
  ale:
    name: Hausbier
    about: Vom Wirt im Keller gebraut, der nicht verrät, woraus. Schmeckt am besten am Kamin, nach einem langen Tag auf der Straße.
  apple:
    name: Apfel
    about: Er ist von einem Karren gefallen. So heißt es jedenfalls.
  bread:
    name: Roggenbrot
    about: Am Montag gebacken. Ab Freitag taugt es als Hammer.
  candle:
    name: Kerze
    about: Eine Stunde Licht, oder zwei, wenn niemand die Tür öffnet.
  carrot:
    name: Möhre
    about: Das einzige Argument, das das Maultier gelten lässt.
  cheese:
    name: Bergkäse
    about: Wird nach Gewicht verkauft, die Löcher sind also umsonst.
  cure:
    name: Heiltrank
    about: Schließt Wunden und heilt Knochen. Schmeckt nach Kirschen und alten Stiefeln.
  ham:
    name: Räucherschinken
    about: Jeder Hund im Tal weiß, dass du ihn hast.
  honey:
    name: Heidehonig
    about: Die Bienen haben ihn nicht gern hergegeben.
  key:
    name: Zimmerschlüssel
    about: Die Treppe hinauf, zweite Tür. Vorsicht, Balken.
  map:
    name: Schatzkarte
    about: Das Kreuz zeigt eine vergrabene Truhe, oder einen Tropfen Wein.
  mushroom:
    name: Fliegenpilz
    about: Sehr hübsch. Der Koch duldet ihn nicht in der Küche.
  pie:
    name: Waldbeerenkuchen
    about: Noch warm, und zum Abkühlen wird er kaum kommen.
  purse:
    name: Geldbeutel
    about: Leichter als bei deiner Ankunft.
  ring:
    name: Saphirring
    about: Beim Würfeln gewonnen, von jemandem, der es eilig hatte.
  shield:
    name: Sternenschild
    about: Jede Delle ist eine Geschichte, und jede Geschichte wird länger.
  sword:
    name: Kurzschwert
    about: Es hat drei Kriege gesehen und sehr viel Käse.
  tonic:
    name: Brennnesselstärkungstrank
    about: Ein Schluck hält dich bis zum Morgen auf den Beinen.
  trout:
    name: Forelle
    about: Bei deiner Abreise war sie frisch.
  wine:
    name: Pflaumenwein
    about: Für einen besonderen Anlass aufgehoben, etwa heute Abend.
