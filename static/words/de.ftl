### German. Made by a language model, and not yet read by a native speaker.

## Before the game has loaded. Each of these stays on one line, with no variants or references.

language-name = Deutsch
language-direction = ltr
language = Sprache
parlour = Parlour
page-title = { $title } · Parlour
page-loading = Der Tisch wird gedeckt…
page-still-loading = Einen Moment, das Spiel lädt noch…
mute = Ton aus
saw-title = Schere, Stein, Papier, Säge
saw-short-title = Säge
home-title = Start
evening-title = Abend
standings-title = Rangliste
spock-title = Echse Spock
tictactoe-title = Tic-Tac-Toe
four-title = Vier in einer Reihe
arena-title = Arena
billiards-title = Billard
saved-title = Spieldaten
saw-tagline = Ihr zwei, ein Computer, drei Runden.
saw-first-name = Wie heißt die erste Person?
name-rule = { $min } bis { $max } Zeichen.
name-tap = Tippe an, wer spielt
continue = Weiter
guest = Gast

failure = Parlour läuft nicht
failure-reload = Neu laden
failure-download = Das Spiel konnte nicht heruntergeladen werden. Prüfe die Verbindung und lade neu.
failure-file = Aus einer Datei starten Browser es nicht. Führe scripts/serve aus oder lege diesen Ordner auf einen Webserver.
failure-no-wasm = Es braucht WebAssembly. Das fehlt in diesem Browser oder ist abgeschaltet (etwa im Blockierungsmodus).
failure-damaged = Der Download ist beschädigt, oder das WebAssembly dieses Browsers ist dafür zu alt.
failure-no-chance = Dieser Browser hat keine Zufallszahlen geliefert, darum kann der Computer nicht spielen.
failure-thinking = Der Computer konnte nicht nachdenken. Prüfe die Verbindung und lade die Seite neu.
failure-stopped = Etwas ist schiefgegangen, und das Spiel ist stehen geblieben.
failure-too-old = Dieser Browser ist zu alt für Parlour
failure-too-old-advice = Nötig ist mindestens Safari 16, Chrome 108 oder Firefox 121. Auf iPad und iPhone heißt das iPadOS oder iOS 16, egal mit welchem Browser.

## Once it has loaded

language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und wähle sie noch einmal.
number = { $number }
list = { $earlier }, { $next }

stock-name =
    { $stock ->
       *[guest] { guest }
        [second-guest] Gast 2
        [first-player] Spieler 1
        [second-player] Spieler 2
        [computer] Computer
        [random] Computer (Zufall)
        [mindreader] Gedankenleser
        [easy] Computer (leicht)
        [medium] Computer (mittel)
        [perfect] Computer (perfekt)
        [expert] Computer (Profi)
    }
stock-repeated = { $name } { $number }

### What every game says.

## The bar

people-title = Personen
room-title = Raum

leave-table = { $name } warten lassen?
leave-table-kept = Das Spiel ist noch nicht vorbei. Der Raum bleibt offen, und „Zurück zum Spiel“ bringt dich wieder her.
leave-anyway = Trotzdem gehen
stay-here = Hierbleiben

## Buttons

back-to-menu = Zum Menü
back-to-evening = Zurück zum Abend
cancel = Abbrechen
close = Schließen
delete = Löschen
delete-named = { $name } löschen
face-to-face = Gegenüber
go = Los
invite-a-friend = Einladen
play-again = Noch mal
rename = Umbenennen
rename-named = { $name } umbenennen
rules = Regeln
share = Teilen
show-more = Mehr zeigen ({ $shown } von { $total })
start-again = Neu starten
keep-playing = Weiterspielen
leave-game = Spiel verlassen
try-again = Erneut versuchen
part-not-downloaded = Ein Teil von Parlour ließ sich nicht herunterladen. Prüfe die Verbindung. Wenn es weiter fehlschlägt, lade die Seite neu.
undo = Rückgängig
turns-versus = vs.
turns-score =
    { $ties ->
        [0] { $x } : { $o }
       *[other] { $x } : { $o } ({ $ties } Remis)
    }
turns-tie = Unentschieden
working = Überlegt
turns-thinking = { $name } überlegt…
turns-hint = Tipp
yes-delete = Ja, löschen

goodbye = Tschüss
not-now = Das geht gerade nicht.
percent = { $percent } %

## Menus

menu = Menü
menu-entry = { $number }. { $label }
menu-choice = Menüauswahl
menu-hint = Oder gib eine Zahl von 1 bis { $count } ein und drücke Enter.
menu-unknown = Das steht nicht im Menü. Gib eine Zahl von 1 bis { $count } ein.

## Names

name-rule-second = { $min } bis { $max } Zeichen, anders als der erste Name.
name-empty = Der Name fehlt. Gib zuerst einen ein.
name-has-control = Der Name enthält ein Steuerzeichen. Tippe ihn neu ein, statt ihn einzufügen.
name-has-override = Der Name enthält ein verstecktes Zeichen, das die Schreibrichtung ändert. Tippe ihn neu ein, statt ihn einzufügen.
name-invisible = Der Name enthält nichts Sichtbares. Nimm Buchstaben, Ziffern oder Symbole.
name-too-short = Der Name ist zu kurz: { $length } statt mindestens { $min } Zeichen. Ergänze doch den Nachnamen oder eine Initiale.
name-as-person = Trotzdem als { $name } spielen
name-too-long = Der Name ist zu lang: Er darf höchstens { $max } Zeichen haben, hat aber { $length }. Wie wäre es mit einem Spitznamen?
name-not-different = Die beiden Namen müssen sich unterscheiden, und zwar nicht nur in der Groß- und Kleinschreibung.
name-taken = { $name } spielt schon mit. { name-not-different }
recent-names = Letzte Namen
name-no-room = Der Haushalt hat schon 200 Personen, darum spielt ein neuer Name als Gast.
everyone = Alle { $count }
add-people = Personen hinzufügen

## Links

link = Link
copy-link = Link kopieren
share-link = Link teilen…
link-copied = Kopiert.
link-not-copied = Dieser Browser hat das Kopieren nicht erlaubt. Kopiere den markierten Text selbst.
link-part-missing = Der Teil „{ $part }“ fehlt. Vielleicht wurde der Link abgeschnitten.
link-part-garbled = Der Teil „{ $part }“ ist unleserlich.
link-altered = Die Prüfzahl stimmt nicht. Ein Teil des Links wurde also verändert oder fehlt.
link-newer = Der Link stammt aus einer neueren Parlour-Version.

## Storage

# The causes (storage-, unreadable-, record- and foul-cause) are main clauses with a capital. They follow a colon.
storage-cause =
    { $storage ->
        [blocked] Dieser Browser blockiert das Speichern
        [silent] Der Speicher dieses Browsers antwortet nicht
       *[full] Der Speicher dieses Browsers ist voll
    }
unreadable-cause =
    { $unreadable ->
        [newer] Die Daten stammen aus einer neueren Parlour-Version
       *[damaged] Die Daten sind beschädigt
    }
session-unreadable = Das letzte Spiel in diesem Tab ließ sich nicht fortsetzen: { unreadable-cause }. Es geht von vorn los.
session-unsaved = Du kannst weiterspielen, aber Vorsicht: { storage-cause }. Beim Verlassen oder Neuladen geht dieses Spiel verloren.
unfinished = { $game } wurde nicht zu Ende gespielt.
unfinished-carry-on = Fortsetzen
unfinished-forget = Verwerfen
new-game-question = Ein neues Spiel beginnen?
new-game-confirm = Ja, neues Spiel
new-game-replaces = Ein neues Spiel ersetzt das angefangene ({ $game }).
household-unsaved = Personen und Ergebnisse werden nicht gespeichert: { storage-cause }. Du kannst weiterspielen. Lade sie unter „Spieldaten“ herunter, um sie zu behalten.
household-unread = Personen und Ergebnisse lassen sich nicht lesen: Der Speicher dieses Browsers antwortet nicht. Es wurde nichts gelöscht. Du kannst weiterspielen, neue Ergebnisse warten so lange.
household-log-full = Die Grenze von 100.000 Ergebnissen ist erreicht, neue kommen nicht mehr dazu. Lade unter „Spieldaten“ alles herunter und lösche dann die Ergebnisse.
household-details = Spieldaten

game-name =
    { $game ->
       *[saw] Säge
        [spock] Echse Spock
        [tictactoe] Tic-Tac-Toe
        [fourinarow] Vier in einer Reihe
        [arena] Arena
        [fairfight] Fairer Kampf
        [draft] Draft
        [eightball] 8-Ball
        [nineball] 9-Ball
        [tenball] 10-Ball
        [straightpool] 14.1 endlos
        [snooker] Snooker
        [sixred] 6-Reds-Snooker
        [threecushion] Dreiband
        [straightrail] Freie Partie
        [killer] Killer
        [cutthroat] Cutthroat
    }

### What Saw and Lizard Spock share.

weapon-label =
    { $weapon ->
       *[rock] Stein
        [paper] Papier
        [scissors] Schere
        [saw] Säge
        [lizard] Echse
        [spock] Spock
    }
weapon-noun =
    { $weapon ->
       *[rock] Stein
        [paper] Papier
        [scissors] Schere
        [saw] Säge
        [lizard] Echse
        [spock] Spock
    }

## Rules

what-beats-what = Was schlägt was?
diagram = Schaubild: Was schlägt was?
diagram-caption = Pfeile zeigen auf den Verlierer. Gleiche Wahl: Remis.

## A round

computer-chose = Computer wählt { weapon-label }
player-chose = { $name } wählt { weapon-label }
both-chose = Beide haben { weapon-noun } gewählt.
round-outcome =
    { $outcome ->
        [won] { $name } gewinnt diese Runde
        [lost] { $name } verliert diese Runde
       *[tied] Runde remis für { $name }
    }

## The Mind Reader

opponent = Gegner
opponent-random = Zufall
opponent-random-hint = Er wählt rein zufällig.
opponent-reader = Gedankenleser
opponent-reader-hint = Er lernt deine Gewohnheiten, spickt aber nie.

reader-too-soon = Der Gedankenleser lernt dich noch kennen.
reader-outguessed = Du hast den Gedankenleser so oft ausgetrickst, dass er gar nicht erst geraten hat.
reader-expected = Der Gedankenleser erwartete { weapon-noun } (zu { $percent } %).
reader-one-pick = Er hat nur eine Waffe gegen euch beide und hat sie für euch zusammen gewählt.
reason-times = in { $count } von { $total } Fällen
reason-favourite = Das war in { $count } der letzten { $total } Runden deine Wahl.
reason-sequel =
    { $picks ->
        [one] Das kam bisher { reason-times } nach deiner letzten Waffe.
       *[other] Das kam bisher { reason-times } nach deinen letzten { $picks } Waffen.
    }
reason-moment = In solchen Momenten war das { reason-times } deine Wahl.
reason-stay = In solchen Momenten hast du { reason-times } deine Waffe behalten.
reason-stronger = In solchen Momenten hast du { reason-times } eine Waffe genommen, die gegen deine vorige gewinnt.
reason-weaker = In solchen Momenten hast du { reason-times } eine Waffe genommen, die gegen deine vorige verliert.
reason-answer = Das schlägt, was der Computer in solchen Momenten oft wählt.
reason-mixed = Keine Gewohnheit stach heraus, also ging er nach kleinen Hinweisen.
reader-habits = Gewohnheiten
reader-change-later = Den Gegner kannst du vor der ersten Wahl eines Spiels wechseln.
reader-hit-rate = Richtig geraten: { $right } von { $guesses } ({ $percent } %).
reader-hit-chance = Die Linie zeigt den Verlauf dieser Quote. Der Zufall (gepunktet) liegt bei { $percent } %.
reader-knows-nothing = Der Gedankenleser weiß nichts über dich.
reader-forget = Vergessen
reader-forget-named = { $name } vergessen
reader-forget-question = Soll der Gedankenleser { $name } vergessen?
reader-forget-loss = Er lernt dann alles neu. Siege, Niederlagen und Unentschieden bleiben.
reader-forget-confirm = Ja, vergessen

habits-of = Gewohnheiten von { $name }
habits-none = Noch fällt keine Gewohnheit auf.
habit-cycle = Du wählst immer reihum: { $weapons }.
habit-cycle-evidence = Seit { $rounds } Runden
habit-when =
    { $after ->
       *[anything] Insgesamt
        [won] Nach einem Sieg
        [lost] Nach einer Niederlage
        [tied] Nach einem Unentschieden
        [rock] Nach Stein
        [paper] Nach Papier
        [scissors] Nach Schere
        [saw] Nach Säge
        [lizard] Nach Echse
        [spock] Nach Spock
    }
habit-rate = in { $tenths } von 10 Fällen
habit-pick = { habit-when } wählst du { habit-rate } { weapon-noun }.
habit-stay = { habit-when } behältst du { habit-rate } deine Waffe.
habit-switch = { habit-when } wechselst du { habit-rate } zu { weapon-noun }.
habit-evidence =
    { $total ->
        [one] { $count } von 1 Runde
       *[other] { $count } von { $total } Runden
    }
habit-same = gleich

### Rock, Paper, Scissors, Saw.

saw-second-name = Wie heißt die zweite Person?
saw-welcome = Willkommen, { $name }! Wer spielt mit dir?

## The menu

saw-menu-lead = Was darf’s sein, { $first } und { $second }?
saw-play = Spielen
saw-show-rules = Spielregeln zeigen
saw-show-statistics = Statistik zeigen
saw-exit = Beenden

saw-duel = Duell zu zweit
saw-start-over = Neu anfangen
saw-start-over-question = Mit anderen Personen neu anfangen?
saw-start-over-loss = { $first } und { $second } werden samt ihrer Statistik vergessen.
saw-start-over-confirm = Ja, neu anfangen

## A game

saw-round = Runde { $number } von { $rounds }
saw-tally = { $won } gewonnen, { $lost } verloren, { $tied } remis
saw-choose = { $name }, wähle deine Waffe
saw-no-peeking = Nicht spicken, { $name }!
saw-has-chosen = { $name } hat geheim gewählt.
saw-next-round = Nächste Runde
saw-reason =
    { $winner ->
       *[rock] { $loser ->
           *[scissors] Stein zerschlägt Schere.
            [saw] Stein zerschlägt Säge.
        }
        [paper] Papier bedeckt Stein.
        [scissors] Schere schneidet Papier.
        [saw] { $loser ->
           *[scissors] Säge zersägt Schere.
            [paper] Säge zersägt Papier.
        }
    }
saw-game-outcome =
    { $outcome ->
        [won] { $name } besiegt den Computer!
        [lost] Der Computer besiegt { $name }
       *[tied] Remis: { $name } gegen den Computer
    }

saw-both-win = { $first } und { $second } gewinnen!
saw-one-wins = { $name } gewinnt!
saw-computer-wins = Der Computer gewinnt!
saw-computer-beats = Der Computer schlägt { $name }!
saw-all-tie = Unentschieden für alle!

saw-leave-question = Wollt ihr das Spiel verlassen, { $first } und { $second }?
saw-leave-loss = Die aufgedeckten Runden zählen trotzdem, das abgebrochene Spiel aber nicht.

## The rules

saw-rules = Spielregeln
saw-victories =
    { $weapon ->
       *[rock] Stein zerschlägt Schere und Säge.
        [paper] Papier bedeckt Stein.
        [scissors] Schere schneidet Papier.
        [saw] Säge zersägt Schere und Papier.
    }
saw-defeats =
    { $weapon ->
       *[rock] Verliert gegen Papier.
        [paper] Verliert gegen Schere und Säge.
        [scissors] Verliert gegen Stein und Säge.
        [saw] Verliert gegen Stein.
    }
saw-how-to-play = So geht’s
saw-how-to-play-text = In jeder Runde wählt erst { $first } geheim eine Waffe, dann { $second }: Tippt eine an oder drückt 1 bis 4. Der Computer wählt zufällig eine Waffe und setzt sie gegen euch beide ein. Ihr spielt jeweils gegen den Computer, nicht gegeneinander. Vor der ersten Wahl eines Spiels könnt ihr ihn gegen den Gedankenleser tauschen, der aus den gespielten Runden eure Gewohnheiten lernt.
saw-winning-a-round = Eine Runde gewinnen
saw-winning-a-round-text = Du gewinnst eine Runde, wenn deine Waffe die des Computers schlägt. Gleiche Wahl heißt unentschieden. Die Waffen sind mit Absicht ungleich stark.
saw-winning-a-game = Ein Spiel gewinnen
saw-winning-a-game-text = Ein Spiel hat immer drei Runden. Gewinnst du mehr davon, als du verlierst, gehört es dir; bei gleich vielen endet es unentschieden. Hörst du vorher auf, zählen die Runden, das Spiel aber nicht.
saw-winning-the-title = Den Gesamtsieg holen
saw-winning-the-title-text = Den Gesamtsieg holt, wer die meisten Spiele gewonnen hat, bei Gleichstand, wer die wenigsten verloren hat. Ist beides gleich, steht es unentschieden.

## Statistics

saw-statistics = Statistik
saw-statistics-lead = { $first } und { $second } gegen den Computer
saw-column-name = Name
saw-rounds-won = Runden gew.
saw-rounds-lost = Runden verl.
saw-rounds-tied = Runden remis
saw-games-won = Spiele gew.
saw-games-lost = Spiele verl.
saw-games-tied = Spiele remis
saw-champion = Gesamtsieg: { $name }
saw-no-champion = Gesamtsieg: unentschieden

saw-thanks = Danke fürs Spielen, { $first } und { $second }!
saw-final-standings = Endstand
saw-cleared = Eure Namen und Punkte sind gelöscht, außer ihr wählt jetzt „Rückgängig“.
saw-results-stay = Die Personen und ihre beendeten Spiele bleiben in der Rangliste.

### Scissors, paper, rock, lizard, Spock.

spock-welcome = Willkommen bei Schere, Stein, Papier, Echse, Spock! Gib unten deinen Namen ein, um deinen Spielstand zu laden oder einen neuen anzulegen:
spock-carry-on = Oder spiel weiter als:
spock-save-gone = Der Spielstand von { $name } wurde außerhalb dieses Tabs umbenannt oder gelöscht.
spock-roster-full = Für neue Spieler ist kein Platz mehr: Die Grenze liegt bei 1.100. Lösche zuerst jemanden aus der Bestenliste.

## Play

spock-total = Siege: { $won }, Niederlagen: { $lost }, Remis: { $tied }
spock-instructions = Anleitung
spock-pick-one = Wähle eine der fünf Waffen, { $name }
spock-how = Der Computer wählt auch eine. Jede schlägt zwei andere und verliert gegen zwei.
spock-victories =
    { $weapon ->
       *[rock] Stein zerquetscht Echse und zerschlägt Schere.
        [paper] Papier bedeckt Stein und widerlegt Spock.
        [scissors] Schere schneidet Papier und köpft Echse.
        [lizard] Echse vergiftet Spock und frisst Papier.
        [spock] Spock zertrümmert Schere und verdampft Stein.
    }
spock-reason =
    { $winner ->
       *[rock] { $loser ->
           *[lizard] Stein zerquetscht Echse.
            [scissors] Stein zerschlägt Schere.
        }
        [paper] { $loser ->
           *[rock] Papier bedeckt Stein.
            [spock] Papier widerlegt Spock.
        }
        [scissors] { $loser ->
           *[paper] Schere schneidet Papier.
            [lizard] Schere köpft Echse.
        }
        [lizard] { $loser ->
           *[spock] Echse vergiftet Spock.
            [paper] Echse frisst Papier.
        }
        [spock] { $loser ->
           *[scissors] Spock zertrümmert Schere.
            [rock] Spock verdampft Stein.
        }
    }
spock-you-picked = Du hast { weapon-label } gewählt.
spock-are-you-sure = Bist du sicher?
spock-yes = Ja
spock-go-back = Zurück
spock-pick-again = Wähle noch einmal oder tippe auf „Stopp“.
spock-confirm-each = Jede Wahl bestätigen
spock-stop = Stopp

spock-type-pick = Oder eintippen
spock-type-hint = Die ersten Buchstaben reichen.
spock-type-answer-hint = Drücke Enter für Ja oder gib „nein“ ein.
spock-options = Stein, Papier, Schere, Echse, Spock oder Stopp
spock-typed-words =
    { $option ->
       *[rock] stein, fels
        [paper] papier, blatt
        [scissors] schere
        [lizard] echse, eidechse
        [spock] spock
        [stop] stopp, stop, halt, ende, beenden, aufhören, aufhoeren, aufhoren
        [yes] ja, ok, okay
        [no] nein, zurück, zurueck, zuruck
    }
spock-typed-unknown = Das steht nicht zur Wahl. Gib { spock-options } ein.
spock-typed-ambiguous = Das ist nicht eindeutig. Gib mehr Buchstaben ein: { spock-options }.
spock-typed-no-answer = Das steht nicht zur Wahl. Gib Ja oder Zurück ein, oder aber { spock-options }.

## Stop

spock-ahead = { $name } liegt vor dem Computer!
spock-behind = Der Computer liegt vor { $name }
spock-level = { $name } und der Computer liegen gleichauf
spock-farewell = Bis bald, { $name }
spock-thanks = Danke fürs Spielen! Deine Siege und Niederlagen werden für das nächste Mal unter deinem Namen gespeichert. Bitte gib dem Programm dafür etwas Zeit, damit nichts verloren geht.
spock-stopped-saved = { spock-thanks } Die Zeit ist schon um: { spock-saved }
spock-stopped-not-saved = { spock-thanks } So sollte es jedenfalls sein, doch diesmal hat es nicht geklappt, und Warten hilft nicht. { spock-not-saved }
spock-saved = Gespeichert. Du kannst diese Seite ruhig schließen.
spock-not-saved = Dein Gesamtstand ist in diesem Browser nicht gespeichert.
spock-change-player = Spieler wechseln

## The leaderboard

spock-leaderboard = Bestenliste
spock-leaderboard-order = Nach Siegen sortiert
spock-back-to-game = Zurück zum Spiel
spock-nobody = Noch hat niemand gespielt.
spock-column-name = Name
spock-wins = Siege
spock-losses = Ndl.
spock-ties = Remis
spock-win-rate = Quote
spock-best-streak = Beste Serie
spock-favourite = Liebste Waffe
spock-change = Ändern
spock-no-figure = –

spock-new-name = Neuer Name
spock-name-has-save = Unter diesem Namen gibt es schon einen Spielstand. Wähle einen anderen.
spock-save-missing = Dieser Spielstand ist weg oder nicht lesbar.
spock-delete-question = { $name } löschen?
spock-delete-loss = Siege, Niederlagen und Unentschieden sind dann für immer weg.
spock-delete-whole-loss = { spock-delete-loss } Diese Runden verschwinden auch aus der Rangliste.

### Tic-tac-toe. $mark is X or O.

tictactoe-tagline = Drei in einer Reihe gewinnen.
tictactoe-name = Wie heißt du?
tictactoe-guest-name = Wie heißt die zweite Person?
tictactoe-guest-lead = Wer spielt mit dir, { $name }?
tictactoe-welcome = Willkommen, { $name }!
tictactoe-thanks =
    { $games ->
        [one] Danke, { $name }! Diesmal war es 1 Spiel.
       *[other] Danke, { $name }! Diesmal waren es { $games } Spiele.
    }
tictactoe-watched = Die Computer haben { game-count } unter sich ausgetragen.
game-count =
    { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }

## Email

email-question = Wie lautet deine E-Mail-Adresse?
email-use = Sie dient nur als Empfänger für den Link „Ergebnisse mailen“, der deine eigene Mail-App öffnet. Sie wird nie gespeichert oder verschickt.
email-skip = Überspringen
email-no-at = Eine E-Mail-Adresse braucht ein @, wie in ada@example.org. Oder wähle „Überspringen“.
email-no-mailbox = Vor dem @ muss etwas stehen.
email-no-domain = Nach dem @ muss etwas stehen.
email-too-long = Die Adresse ist zu lang: Sie darf höchstens 254 Zeichen haben.
email-no-dot = Deine E-Mail-Adresse hat nach dem @ keinen Punkt. Fehlt die Endung?
email-results = Ergebnisse mailen
email-subject = Meine Tic-Tac-Toe-Ergebnisse
email-played = Spiele insgesamt: { $games }
email-latest = Zuletzt:
email-game =
    { $ending ->
        [X] { $x } (X) gewann gegen { $o } (O)
        [O] { $x } (X) verlor gegen { $o } (O)
       *[tie] { $x } (X) spielte unentschieden gegen { $o } (O)
    }

## The menu and the set-up

tictactoe-menu-lead = Was darf’s sein, { $name }?
tictactoe-play-computer = Gegen den Computer
tictactoe-two-players = Zu zweit
tictactoe-computers = Computer gegen Computer
tictactoe-exit = Beenden

tictactoe-which-mark = X oder O, { $name }?
tictactoe-x-first = X beginnt.
tictactoe-guest-mark = X beginnt. { $name } bekommt das andere Zeichen.
tictactoe-play-as = Mit { $mark } spielen
tictactoe-level = Stufe des Computers
tictactoe-level-of = Stufe von { $mark }
tictactoe-easy = Leicht
tictactoe-medium = Mittel
tictactoe-perfect = Perfekt
tictactoe-all-recorded = Jedes Spiel kommt ins Archiv.
tictactoe-watch = Ein Spiel ansehen
tictactoe-run = { $games } Spiele starten
tictactoe-batch-played = { $games } Spiele ausgetragen
tictactoe-results = Ergebnisse
tictactoe-player = Spieler
tictactoe-won = Siege
tictactoe-lost = Niederl.
tictactoe-tied = Remis

## A game

tictactoe-mark-label = { $mark }:{ " " }
turns-numbered-player = Spieler { $number }
tictactoe-place = { $name }, setze dein { $mark }
tictactoe-wins = { $name } gewinnt mit { $mark }!
tictactoe-how = Tippe auf ein Feld oder drücke seine Ziffer.
tictactoe-took = { $name } hat Feld { $square } besetzt.
tictactoe-square = Feld { $square }, { $mark }
tictactoe-empty-square = Feld { $square }, leer
tictactoe-prospect =
    { $outcome ->
        [won] gewinnt
        [lost] verliert
       *[tied] remis
    }
tictactoe-hinted-square = Feld { $square }, { tictactoe-prospect }
tictactoe-line = Gewinnreihe von Feld { $from } bis { $to }
tictactoe-leave-question = Dieses Spiel verlassen?
tictactoe-leave-loss = Ein abgebrochenes Spiel wird nicht gespeichert.
tictactoe-change-marks = Zeichen ändern
tictactoe-change-level = Stufe ändern

tictactoe-taken = Feld { $square } ist schon besetzt.
tictactoe-move-after-end = Nach dem Spielende folgt noch ein Zug.
tictactoe-bad-move = { $problem } Wähle ein anderes.
tictactoe-not-a-square = Das ist kein Feld. Drücke eine Ziffer von 1 bis 9.
tictactoe-computers-turn = Der Computer ist am Zug.

## The record

record = Spielarchiv
record-empty = Hier erscheinen Spiele, die du zu Ende spielst oder importierst.
record-share = CSV teilen…
record-download = CSV herunterladen
record-import = CSV importieren
record-ending =
    { $ending ->
        [X] X gewinnt.
        [O] O gewinnt.
       *[tie] Unentschieden.
    }
record-detail = { record-ending } { $when }
record-replay = Ansehen
record-replay-game = Spiel { $number } ansehen
record-delete-game = Spiel { $number } löschen
record-delete-all = Alle löschen
record-delete-question = Dieses Spiel löschen?
record-delete-all-question = Das ganze Archiv ({ game-count }) löschen?
record-delete-loss = Das lässt sich nicht rückgängig machen.
record-delete-game-loss = Spiel { $number }: { $x } (X) gegen { $o } (O). { record-ending } { record-delete-loss }
record-delete-dated-game-loss = Spiel { $number }: { $x } (X) gegen { $o } (O), { $when }. { record-ending } { record-delete-loss }
record-deleted = Gelöscht.
record-cause = Das Archiv würde seine Grenze von 20.000 Spielen überschreiten. Lade es herunter und lösche dann einige
record-full = Neue Spiele werden nicht gespeichert: { record-cause }.
record-not-saved = Nicht gespeichert: { record-cause }.
record-waiting =
    { $games ->
        [one] 1 Tic-Tac-Toe-Spiel wartet auf Platz im Archiv. Es steht im CSV-Download, aber in keiner Sicherung, und geht verloren, wenn diese Seite vorher geschlossen wird.
       *[other] { $games } Tic-Tac-Toe-Spiele warten auf Platz im Archiv. Sie stehen im CSV-Download, aber in keiner Sicherung, und gehen verloren, wenn diese Seite vorher geschlossen wird.
    }
record-download-waiting =
    { $games ->
        [one] Nur dieses Spiel herunterladen
       *[other] Nur diese Spiele herunterladen
    }

replay-start = Wiederholung mit { $moves } Zügen
replay-move = Zug { $number } von { $moves }: { $mark } auf { $square }.
replay-last-move = { replay-move } { record-ending }
replay-previous = Voriger Zug
replay-next = Nächster Zug

## Importing

import-refused = { $problem } Nichts wurde importiert.
import-no-room = Nichts wurde importiert: { record-cause }.
import-done = { game-count } importiert.
import-known = Schon im Archiv: { game-count }.
import-updated = Aus der Datei aktualisiert: { game-count }.
import-kept = In der Datei anders, im Archiv unverändert gelassen: { game-count }.
import-repeated = Mehrfach mit derselben ID in der Datei, einmal gezählt: { game-count }.
import-renumbered = Mit neuer ID, weil die alte schon zu einem anderen Spiel gehört: { game-count }.
import-doubts = Mit unklarem Datum: { game-count }.
import-unused-columns =
    { $count ->
        [one] Diese Spalte wurde nicht verwendet: { $columns }.
       *[other] Diese Spalten wurden nicht verwendet: { $columns }.
    }
import-many-unused-columns = Diese und weitere Spalten wurden nicht verwendet: { $columns }.
import-titled-column = „{ $title }“
import-untitled-column = Spalte { $number } (ohne Überschrift)
import-title-rows =
    { $rows ->
        [one] 1 Zeile über der Kopfzeile wurde übersprungen.
       *[other] { $rows } Zeilen über der Kopfzeile wurden übersprungen.
    }
import-zone = In importierten Dateien gelten Zeiten ohne Zeitzone als UTC.
import = Importieren
import-undecided = Noch wurde nichts importiert.
import-files = Sie stammen aus { $files } Dateien.
import-check-files = Bitte sieh dir einige Dateien an
import-file-skipped = Ausgelassen: { $problem }
import-file-bad-rows =
    { $rows ->
        [one] 1 Zeile wird ausgelassen.
       *[other] { $rows } Zeilen werden ausgelassen.
    }
import-differences =
    { $games ->
        [one] 1 Spiel weicht vom Archiv ab
       *[other] { $games } Spiele weichen vom Archiv ab
    }
import-bad-rows =
    { $rows ->
        [one] 1 Zeile lässt sich nicht importieren
       *[other] { $rows } Zeilen lassen sich nicht importieren
    }
import-waiting = Noch wurde nichts importiert. Mach ohne sie weiter oder korrigiere die Datei.
import-the-rest = Den Rest importieren ({ game-count })
import-problems = Was nicht stimmt

difference-game = Spiel { $number }
difference-id = Beide haben die ID { $id }
difference-in-record = Im Archiv
difference-in-file = In der Datei
difference-label = Abweichend:{ " " }
difference-moves = X setzte auf { $x }. O setzte auf { $o }.
difference-moves-of = { $mark }: { $squares }
difference-no-date = Kein Datum
difference-no-mode = Kein Modus
difference-for-all = Für alle ({ game-count })
difference-for-one = Für Spiel { $number }
difference-keep = Behalten
difference-add = Ergänzen
difference-update = Ersetzen
difference-will-keep = Das Spiel im Archiv bleibt, wie es ist. Das aus der Datei wird ausgelassen.
difference-will-add = Es sind zwei Spiele. Das aus der Datei kommt mit neuer ID dazu.
difference-will-update = Das Spiel im Archiv übernimmt die Änderungen aus der Datei.

csv-no-header = Die Datei hat keine Kopfzeile mit den Spalten player_1_moves und player_2_moves.
csv-missing-column = In der Kopfzeile fehlt die Spalte { $column }.
csv-repeated-column = Die Kopfzeile enthält die Spalte { $column } zweimal. Entferne eine oder benenne sie um.
csv-open-quote = Zeile { $line }: Hier wird ein Anführungszeichen geöffnet und nie geschlossen.
csv-too-many-games = Die Datei enthält mehr als die erlaubten 20.000 Spiele.
csv-too-many-columns = Zeile { $line } hat mehr als die erlaubten 16.384 Spalten.
csv-line = Zeile { $line }: { $problem }
csv-not-a-square = „{ $cell }“ ist kein Feld. Schreibe Züge als Ziffern von 1 bis 9, etwa 5 1 9.
csv-moves-as-date = „{ $cell }“ sieht nach Zügen aus, die eine Tabellenkalkulation in ein Datum verwandelt hat. Schreibe sie so: 5 1 9.
csv-out-of-turn =
    { $first ->
        [one] Die Spieler ziehen nicht abwechselnd: Spieler 1 hat 1 Zug, Spieler 2 hat { $second }.
       *[other] Die Spieler ziehen nicht abwechselnd: Spieler 1 hat { $first } Züge, Spieler 2 hat { $second }.
    }
csv-no-moves = Die Zeile enthält keine Züge.
csv-unfinished = Das Spiel ist nicht zu Ende gespielt.
csv-wrong-result = Als Ergebnis steht da „{ $cell }“, die Züge ergeben aber { $result }.
csv-unknown-mode = „{ $cell }“ ist kein Modus. Schreibe single, two-player oder computers.
csv-bad-name = Spieler { $player }: { $problem }
csv-too-long =
    { $part ->
       *[id] Die ID ist länger als 64 Zeichen.
        [date] Das Datum ist länger als 64 Zeichen.
    }
csv-too-many-cells = Die Zeile hat mehr Zellen als die Kopfzeile. Setze Zellen mit Kommas in Anführungszeichen.
csv-ambiguous-date = Im Datum „{ $cell }“ könnte der Tag oder der Monat vorn stehen. Es bleibt deshalb, wie es ist.
csv-unclear-year = Das Jahr in „{ $cell }“ lässt sich auf zwei Arten lesen. Das Datum bleibt deshalb, wie es ist. Stelle das ganze Jahr voran, wie in 2026-03-14.
csv-unknown-date = „{ $cell }“ erkennt Parlour nicht als Datum. Es bleibt deshalb, wie es ist.

## The analysis

analysis = Statistische Auswertung
analysis-no-games = Noch keine Daten. Bring ein Spiel zu Ende oder importiere welche ins Spielarchiv.
analysis-no-match = Keine Daten: Kein Spiel passt zu diesen Filtern.
analysis-no-data = Keine Daten
analysis-seat = Spieler { $number } ({ $mark })
analysis-both-marks = Beide
analysis-from = Von
analysis-until = Bis
analysis-undated = Ohne Datum und daher ausgelassen: { game-count }.
analysis-people = Ergebnisse pro Person
analysis-people-scope = Mit X und O zusammen, im gewählten Modus und Zeitraum.
analysis-openings-both = Siege mit X oder O, nach dem ersten Feld von X
analysis-export-people = Personen (CSV)
analysis-export-moves = Züge (CSV)
analysis-export-openings = Eröffnungen (CSV)
analysis-print = Drucken
analysis-statistic = Kennzahl
analysis-frequency = Häufigkeit
analysis-mean = Mittelwert
analysis-median = Median
analysis-mode = Modalwert
analysis-name = Name
analysis-everyone = Alle
analysis-game-mode = Spielmodus
analysis-all-modes = Alle Modi
analysis-against-computer = Gegen den Computer
analysis-skip-computers = Ohne Computer gegen Computer

analysis-move = Zug
analysis-nth-move =
    { $number ->
        [1] Erster Zug
        [2] Zweiter Zug
        [3] Dritter Zug
        [4] Vierter Zug
       *[5] Fünfter Zug
    }
analysis-overall = Gesamt
analysis-frequencies = Wie oft jedes Feld gewählt wird
analysis-figures = Das gewählte Feld
analysis-figures-table = Gewählte Felder
analysis-numbering = Die Felder sind zeilenweise von 1 bis 9 nummeriert.
analysis-moves-counted = Gezählte Züge
analysis-openings = Siegquote je Eröffnung
analysis-openings-table = Siege von Spieler { $number }, nach dem ersten Feld von X
analysis-out-of = von { $games }

### The Arena.

arena-welcome = Willkommen in der Arena
arena-tagline = Gib zwei Kämpfern Namen, würfle ihre Werte aus und schau, was das Glück ihnen beschert.
arena-enter = Arena betreten
arena-name-fighter = Gib deinem Kämpfer einen Namen
arena-name-lead = Gib einen Namen ein oder übernimm den Vorschlag.
arena-first-name = Wie heißt der erste Kämpfer?
arena-second-name = Wie heißt der zweite Kämpfer?
arena-unrolled = Was steckt in ihnen?
arena-roll = Werte würfeln
arena-change-names = Namen ändern
arena-rolled = Deine Kämpfer, noch ohne Ausrüstung
arena-new-match = Neuer Kampf

## Kinds of match

arena-kind = Kampfart
arena-next-match = Der nächste Kampf
arena-classic = Klassisch
arena-classic-about = Einmal austeilen, komme, was wolle.
arena-fair-about = Es wird ausgeteilt, bis der Kampf knapp ist und kurz genug zum Zuschauen.
arena-draft-about = Wählt die Ausrüstung abwechselnd aus.
arena-a-person = Ein Mensch
arena-who-drafts = Wer wählt für { $name }?
arena-handicap = Die Ausrüstung reichte nicht zum Ausgleich, darum bekommt { $name } eine Vorgabe: { $bonuses }.
arena-rules-kinds = Kampfarten
arena-rules-kinds-text = Im klassischen Kampf wird ausgeteilt wie oben beschrieben. Im fairen Kampf wird neu ausgeteilt, bis jede Seite eine Chance von 35 % bis 65 % hat; reicht die Ausrüstung dafür nicht, werden Werte erhöht. Im Draft wählen beide je sechsmal von einem Tisch: eine Waffe und fünf Gegenstände. Verfluchtes geht an den anderen Kämpfer.

draft-pick =
    { $left ->
        [one] { $name }, triff deine letzte Wahl
       *[other] { $name }, such dir etwas aus (noch { $left })
    }
draft-is-picking = { $name } wählt…
draft-done = Alles ist gewählt
draft-table = Waffenkammer und Beutel
draft-taken = (vergeben)
draft-no-room = kein Platz
draft-damage = Schaden { arena-rolls }
draft-stalemate = Noch kann keiner den anderen verletzen
draft-rules = Einmal wählst du deine Waffe; bis dahin wird die Chance mit einer Axt berechnet. Ein Fluch geht an den anderen Kämpfer. Jede Kachel zeigt, wie sie deine Chancen ändert.

arena-look = Aussehen
arena-look-of = Aussehen von { $name }
arena-look-first = Rotbart
arena-look-second = Zopf
arena-show-dice = Würfel zeigen

## The toolbar and its questions

arena-back = Zurück zur Arena
arena-gear = Ausrüstung
arena-leave-replay = Replay beenden
arena-new-fighters = Neue Kämpfer
arena-new-fighters-question = Neue Kämpfer auswürfeln?
arena-new-fighters-loss = Die bisherigen Werte und der Stand der Serie gehen verloren.
arena-new-fighters-confirm = Ja, neue Kämpfer
arena-adopt-question = Mit diesen Kämpfern weiterspielen?
arena-adopt-replaces = Sie ersetzen deine eigenen Kämpfer und den Stand deiner Serie.
arena-adopt-starts = Sie beginnen eine neue Serie in deiner Arena.
arena-adopt-confirm = Ja, weiterspielen
arena-share = Diesen Kampf teilen
arena-share-purpose = Der Link wiederholt ihn Schlag für Schlag.

## A fighter's card

arena-strength = STÄ
arena-constitution = KON
arena-dexterity = GES
arena-charisma = CHA
arena-unknown-score = ?
arena-was = war { $score }
arena-health = Leben
arena-health-of = Leben { $health }
arena-unknown-health = Leben ?

arena-katanas = Katanas
arena-broadsword = Breitschwert
arena-two-handed-sword = Zweihänder
arena-axe = Axt
arena-flail = Flegel
arena-fists = Fäuste
arena-rolls = { $low }–{ $high }
arena-halved-rolls = halbiert auf { $low }–{ $high }: { $ability } unter { $needed }
arena-fixed-roll = immer 1

gear-of = Ausrüstung von { $name }
gear-total-headgear = Helme: { $count }
gear-total-potions = Tränke: { $count }
gear-total-belts = Gürtel: { $count }
gear-total-footwear = Schuhe: { $count }
gear-total-curses = Verflucht: { $count }
gear-in-use = In Gebrauch
gear-not-used = Nicht benutzt
gear-all-fitted = Alles hat gepasst
gear-cursed = verflucht
gear-adds = { $ability } +{ $amount }
gear-takes = { $ability } −{ $amount }
gear-no-room = Kein Platz: { $needed } nötig, { $free } frei
gear-has-footwear = Hat schon Schuhe
gear-has-headgear = Hat schon einen Helm

gear-tin-cap = Blechkappe
gear-iron-helm = Eisenhelm
gear-great-helm = Topfhelm
gear-might-potion = Krafttrank
gear-vigour-potion = Ausdauertrank
gear-speed-potion = Tempotrank
gear-charm-potion = Charmetrank
gear-belt-size =
    { $size ->
        [small] klein
       *[medium] mittel
        [large] groß
    }
gear-bear-belt = Bärengürtel, { gear-belt-size }
gear-tiger-belt = Tigergürtel, { gear-belt-size }
gear-lion-belt = Löwengürtel, { gear-belt-size }
gear-badger-belt = Dachsgürtel, { gear-belt-size }
gear-stag-belt = Hirschgürtel, { gear-belt-size }
gear-fox-belt = Fuchsgürtel, { gear-belt-size }
gear-clogs = Holzschuhe
gear-trail-boots = Wanderstiefel
gear-winged-boots = Flügelstiefel

## The deal

arena-opener = { $name } greift zuerst an
arena-higher-charisma = Das höhere Charisma beginnt: { $higher } gegen { $lower }.
arena-equal-charisma = Beide haben Charisma { $charisma }, und bei Gleichstand beginnt der erste Kämpfer.
arena-draw = Unentschieden: Keiner kann den anderen verletzen
arena-never-hits = { $attacker } kann { $defender } nie treffen: Der beste Angriff ({ $attack }) übertrifft die schlechteste Abwehr ({ $defence }) nicht.
arena-never-wounds = { $attacker } kann { $defender } nie verwunden: Der härteste Schlag ({ $blow }) übertrifft Konstitution { $armour } nicht.
arena-chance = Siegchance
arena-first-chance = Siegchance des ersten Kämpfers
arena-tiny-chance = <0,1 %
arena-huge-chance = >99,9 %
arena-fight = Kämpft!
arena-back-to-fight = Zurück zum Kampf

## The fight

arena-turn = Zug { $number }
arena-wins = { $name } gewinnt!
arena-health-left = { $health } / { $full }
arena-victory = Sieg!
arena-evaded = Ausgewichen!
arena-blocked = Geblockt!
arena-damage = −{ $damage }
arena-play = Weiter
arena-pause = Pause
arena-step = Ein Zug
arena-speed = Tempo { $factor }×
arena-skip = Zum Ende
arena-rematch = Revanche
arena-watch-again = Noch mal ansehen

arena-log = Verlauf
arena-turns = Züge
arena-no-blows = Noch ist kein Schlag gefallen.
arena-older-turns = Züge vor Zug { $number } werden nicht mehr gezeigt.
arena-turn-evaded = { $number }. { $attacker } greift { $defender } an: ausgewichen, noch { $health } Leben.
arena-turn-blocked = { $number }. { $attacker } greift { $defender } an: geblockt, noch { $health } Leben.
arena-turn-wound = { $number }. { $attacker } greift { $defender } an: { $damage } Schaden, noch { $health } Leben.
arena-attack-rolls = Angriff: STÄ { $strength } + { $attack } gegen GES { $dexterity } + { $defence }.
arena-blow-rolls = { arena-attack-rolls } Schlag: STÄ { $strength } + { $blow } − KON { $constitution }.

arena-series-score = Stand der Serie
arena-series = Serie
arena-won = Siege
arena-lost = Niederl.
arena-drawn = Remis

## Links

arena-link-too-new = Dieser Link ist zu neu
arena-link-damaged = Dieser Link ist beschädigt
arena-link-refused = Der Kampf lässt sich nicht abspielen. { $problem }
arena-go = Zur Arena
arena-link-number = Der Teil „{ $part }“ ist keine gültige Zahl.
arena-link-abilities = Der Teil „{ $part }“ besteht nicht aus vier Zahlen von 6 bis 18.
arena-link-name = Der Teil „{ $part }“ ist kein gültiger Name.

## The rules

arena-rules = Arena-Regeln
arena-rules-fighters = Kämpfer
arena-rules-fighters-text = Für Stärke (STÄ), Konstitution (KON), Geschick (GES) und Charisma (CHA) zählen je die besten drei von vier Würfeln, Einsen werden neu gewürfelt: Das ergibt 6 bis 18. Ausrüstung verändert die Werte, aber nie unter 1. Das Leben ist die Summe der vier, samt Ausrüstung.
arena-rules-gear-text = Jeder Kämpfer bekommt 20 Gegenstände aus einem neuen Beutel und legt der Reihe nach an, was noch passt. Ein Viertel des Beutels ist verflucht und senkt Werte, statt sie zu erhöhen.
arena-rules-headgear = Helme
arena-rules-headgear-text = KON um 1–3. Nur einer.
arena-rules-potions = Tränke
arena-rules-potions-text = Ein Wert um 1–4. Beliebig viele.
arena-rules-belts = Gürtel
arena-rules-belts-text = Zwei Werte um 1–4. Es gibt 10 Plätze: klein 1, mittel 2, groß 4.
arena-rules-footwear = Schuhe
arena-rules-footwear-text = GES um 1–3. Nur ein Paar.
arena-rules-weapons = Waffen
arena-rules-weapons-text = Jeder Kämpfer zieht eine aus der Waffenkammer, in der es jede ein- oder zweimal gibt.
arena-rules-katanas = Katanas
arena-rules-katanas-text = Zwei Klingen mit je 4–6, zusammengezählt.
arena-rules-broadsword = Breitschwert
arena-rules-broadsword-text = 6–10.
arena-rules-two-handed-sword = Zweihänder
arena-rules-two-handed-sword-text = 8–12, bei STÄ unter 15 halbiert und abgerundet.
arena-rules-axe = Axt
arena-rules-axe-text = 6–10.
arena-rules-flail = Flegel
arena-rules-flail-text = 8–12, bei GES unter 15 halbiert und abgerundet.
arena-rules-fists = Fäuste
arena-rules-fists-text = Immer 1.
arena-rules-fight = Der Kampf
arena-rules-fight-text = Wer mehr CHA hat, greift zuerst an, bei Gleichstand der erste Kämpfer. Dann geht es abwechselnd weiter. Ein Angriff trifft, wenn STÄ plus ein zehnseitiger Würfel mehr ergibt als GES des Verteidigers plus ein sechsseitiger Würfel; sonst weicht dieser aus. Der Schaden ist STÄ plus Waffenwurf minus KON des Verteidigers: Bei 0 oder weniger ist der Schlag geblockt. Wessen Leben auf 0 sinkt, verliert. Tasten: Enter startet und pausiert, → geht einen Zug weiter, Ende springt zum Schluss.
arena-rules-draws = Unentschieden, Chancen und Revanche
arena-rules-draws-text = Kann selbst mit den besten Würfen keiner den anderen verletzen, endet der Kampf schon vor dem ersten Schlag unentschieden. Jeder andere Kampf wird entschieden. Die Siegchance ist exakt und wird nach jedem Zug aus diesen Regeln berechnet. Bei einer Revanche bleiben die gewürfelten Werte, das Leben wird aufgefüllt, und es gibt neue Ausrüstung und Waffen.

### Saved data, and what the games say about saving.

saves-unreadable =
    { $saves ->
        [one] Ein Spielstand ist nicht lesbar: { unreadable-cause }. Er bleibt unverändert.
       *[other] { $saves } Spielstände sind nicht lesbar. Sie bleiben unverändert.
    }
saves-details = Details
task-unstored = Nichts wurde geändert: { storage-cause }.
task-storing = Wird gespeichert …
task-undone = Rückgängig gemacht.
round-count =
    { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    }

## The overview

saved-backup = Sicherung
saved-persistent = Deine Spielstände bleiben in diesem Browser. Er hat zugesagt, sie zu behalten, bis du seine Daten löschst. { saved-backup-advice }
saved-evictable = Deine Spielstände bleiben in diesem Browser. Browser können sie aber löschen: Safari tut das nach sieben Tagen ohne Besuch. { saved-backup-advice }
saved-backup-advice = Lade eine Sicherung herunter, um sie aufzubewahren oder auf ein anderes Gerät oder in eine installierte App mitzunehmen.
saved-download-everything = Alles herunterladen
saved-restore = Aus Datei wiederherstellen
saved-partial = Eine vollständige Sicherung lässt sich weder erstellen noch einspielen: { storage-cause }. Einem Download fehlen jetzt die früher gespeicherten Personen und Ergebnisse.
saved-download-part = Lesbaren Teil herunterladen
saved-no-backup = Auf diesem Gerät wurde noch keine Sicherung erstellt.
saved-last-backup = Letzte Sicherung: { $age } ({ $day }).
install-title = Parlour installieren
install-shares = Eine installierte App behält ihre Spielstände und übernimmt alles, was hier ist.
install = Installieren
install-apart = Eine installierte App behält ihre Spielstände. Auf iPad und iPhone beginnt sie leer, also nimm deine mit:
install-step-download = Tippe oben auf „{ saved-download-everything }“.
install-step-add = Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“ oder „Installieren“.
install-step-restore = Öffne Parlour über das neue Symbol und tippe unter „{ saved-title }“ auf „{ saved-restore }“.
install-offer = Dieser Browser kann deine Ergebnisse löschen. Installiere Parlour, um sie zu behalten.
install-how = So geht’s
install-later = Später
install-arrived = Schon im Browser gespielt? Mit der Sicherung holst du alle hierher.
install-bring = Herholen
saved-games = { game-count } im Archiv.
saved-players = Spieler bei Echse Spock
saved-share-everything = Alles teilen…
saved-download = Herunterladen
saved-download-named = { $name } herunterladen

saved-family = Personen und Ergebnisse
saved-family-counts = Personen: { $people }. Ergebnisse: { $results }. Beendete Abende: { $evenings }.
saved-tab-only = Eine Sicherung enthält all das, dazu den laufenden Abend, die Einstellungen und die Spielstände unten. Sie enthält nicht, was nur für diesen Tab gilt: ein laufendes Spiel, die Säge-Statistik und die Zwischenstände der Spiele.
saved-clear-log = Alle Ergebnisse löschen
saved-clear-log-question = Alle Ergebnisse löschen?
saved-clear-log-loss = Die Rangliste, die beendeten Abende und die Punktestände von Echse Spock werden gelöscht. Die Personen und das Tic-Tac-Toe-Archiv bleiben.
saved-cleared-log = Alle Ergebnisse wurden gelöscht.

saved-unreadable = Unlesbare Spielstände
saved-unreadable-promise = Sie bleiben unverändert und sind bei „Alles herunterladen“ mit dabei.
saved-unreadable-why = Nicht lesbar: { unreadable-cause }.
saved-discard-question = Diesen unlesbaren Spielstand löschen?
saved-discard-loss = Eine neuere Parlour-Version könnte ihn vielleicht noch öffnen. Das Löschen lässt sich nicht rückgängig machen.
saved-discard-named-loss = Er ist als { $key } gespeichert. { saved-discard-loss }

saved-no-names = Es werden keine Namen vorgeschlagen.
saved-names-offered = In jedem Spiel vorgeschlagen
saved-forget-names = Diese Namen vergessen
saved-household-unreadable = Die Namen und Einstellungen sind nicht lesbar: { unreadable-cause }. Sie bleiben unverändert.
saved-reset-household = Namen und Einstellungen zurücksetzen

offline = Offline spielen
offline-preparing = Offline-Spielen wird vorbereitet…
offline-ready = Offline bereit: Alle Spiele laufen ohne Verbindung.
offline-incomplete = Noch nicht offline bereit: Ein Download ist fehlgeschlagen. Parlour versucht es weiter, solange es geöffnet ist.
offline-unavailable = Offline nicht verfügbar: Dafür braucht es eine Adresse mit https:// und ein Fenster, das nicht privat ist.

## Files

file-too-large = Die Datei ist zu groß: Erlaubt sind { $megabytes } MB.
file-empty = Die Datei ist leer.
file-not-text = Das ist keine Textdatei in UTF-8. Vielleicht ist es ein Bild, eine gepackte Datei oder das eigene Format einer Tabellenkalkulation.
file-not-unicode = Zeile { $line } hat Buchstaben in einer älteren Codierung, die sich verschieden lesen lassen. Speichere die Datei neu als UTF-8: in Excel mit „Speichern unter“, dann „CSV UTF-8“.
file-unopened = Die Datei ließ sich nicht öffnen.

backup-refused = { $problem } Nichts wurde geändert.
backup-not-json = Die Datei ist keine Parlour-Sicherung: Sie ist kein JSON.
backup-broken = Die Datei ist abgeschnitten oder beschädigt: Ihr JSON ist ungültig.
backup-foreign = Die Datei ist JSON, aber keine Parlour-Sicherung.
backup-unreadable = Die Sicherung ist nicht lesbar: { unreadable-cause }.
backup-bad-player = Spieler { $number } in der Sicherung ist nicht lesbar: { unreadable-cause }.
backup-repeated-player = Spieler { $number } in der Sicherung hat denselben Namen wie ein früherer.
backup-too-many-players = Die Sicherung enthält mehr als die erlaubten 1.100 Spieler.
backup-bad-games = Die Tic-Tac-Toe-Spiele in der Sicherung sind nicht lesbar: { unreadable-cause }.
backup-too-many-games = Die Sicherung enthält mehr als die erlaubten 20.000 Tic-Tac-Toe-Spiele.
backup-bad-family = Die Personen und Ergebnisse in der Sicherung sind nicht lesbar: { unreadable-cause }.
backup-too-many-results = Die Sicherung enthält mehr als die erlaubten 100.000 Ergebnisse.
backup-too-many-values = Die Datei enthält mehr als die 2.000.000 Werte, die eine Sicherung haben darf.

## Restoring

restore-question = Diese Sicherung wiederherstellen?
restore-changes = Was sich ändert
restore-who = Wer ist wer
restore-who-hint = Jede Person, die dazukommt, und wer sie auf diesem Gerät ist. Ihre Ergebnisse werden zusammengezählt.
restore-who-is = Wer ist { $name } auf diesem Gerät?
restore-is = ist
restore-somebody-new = Jemand Neues
restore-was-removed = hier entfernt
restore-change = Ändern
restore = Wiederherstellen
restore-nothing = Es ändert sich nichts.
restore-games =
    { $count ->
        [one] 1 Tic-Tac-Toe-Spiel
       *[other] { $count } Tic-Tac-Toe-Spiele
    }
# The verb of the lines below, in agreement with $count.
restore-will-be =
    { $count ->
        [one] wird
       *[other] werden
    }
restore-games-added = { restore-games } { restore-will-be } hinzugefügt.
restore-left-alone =
    { $count ->
        [one] 1 unlesbarer Spielstand bleibt unverändert.
       *[other] { $count } unlesbare Spielstände bleiben unverändert.
    }
restore-people =
    { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
restore-people-added = { restore-people } { restore-will-be } hinzugefügt.
restore-people-removed = Personen, die auf dem anderen Gerät entfernt wurden und auch hier entfernt werden: { $count }.
restore-people-renamed = Für { restore-people } wird ein neuerer Name übernommen.
restore-people-left-out = { restore-people } { restore-will-be } als Gast gezählt, da der Haushalt nur 200 fasst.
restore-results-added =
    { $count ->
        [one] 1 Ergebnis wird hinzugefügt.
       *[other] { $count } Ergebnisse werden hinzugefügt.
    }
restore-results-removed = Ergebnisse, die auf dem anderen Gerät entfernt wurden und auch hier entfernt werden: { $count }.
restore-rounds-added = Runden, die bei Echse Spock hinzukommen: { $count }.
restore-evenings-added =
    { $count ->
        [one] 1 Abend wird hinzugefügt.
       *[other] { $count } Abende werden hinzugefügt.
    }
restore-settings = Die Einstellungen werden aus der Datei übernommen.
restore-details = Es ändern sich nur Einzelheiten, etwa Bilder, Bestwerte oder der Stand eines Abends.
restore-revive = Zurückholen, was hier entfernt wurde
restore-log-full = Wiederherstellen geht nicht: Es wären mehr als die erlaubten 100.000 Ergebnisse.

restore-done = Wiederhergestellt.
restore-done-unchanged = Wiederhergestellt: Es gab nichts zu ändern.
restore-no-room = Wiederherstellen geht nicht: { record-cause }.
transfer-title = An ein anderes Gerät senden
transfer-first = Auf dem ersten Gerät
transfer-second = Auf dem zweiten Gerät
transfer-about = Am Ende haben beide Geräte die Personen und Ergebnisse von beiden. Jedes zeigt, was sich ändert, und fragt vorher.
transfer-show-code = Code anzeigen
transfer-code = Code
transfer-consent = Das sendet alle Personen, Ergebnisse und Spielstände von hier an das Gerät, das diesen Code zeigt.
transfer-send = Senden
transfer-waiting = Auf dem anderen Gerät scannen oder eintippen
transfer-moving = Unterwegs …
transfer-awaited = Warte, bis das andere Gerät zustimmt …
transfer-question = Beide Haushalte zusammenführen?
transfer-sends-back = Mit der Zustimmung gehen auch alle Personen, Ergebnisse und Spielstände von hier an das andere Gerät.
transfer-accept = Zustimmen
transfer-accepted = Beide Geräte haben zugestimmt
transfer-declined = Abgebrochen. Auf keinem Gerät hat sich etwas geändert.
transfer-unknown = Auf diesem Server zeigt kein Gerät diesen Code. Prüfe ihn oder lass einen neuen anzeigen.
transfer-broken-off = Das andere Gerät antwortet nicht mehr. Hier hat sich nichts geändert, und ein neuer Versuch schadet nicht.

### Home, people, duels, standings and evenings.

computer-at =
    { $level ->
        [random] Computer (Zufall)
        [mindreader] Gedankenleser
        [easy] Computer (leicht)
        [medium] Computer (mittel)
        [perfect] Computer (perfekt)
        [expert] Computer (Profi)
       *[unrecorded] Computer (Stufe unbekannt)
    }

## Home

home-question = Was wollen wir spielen?
home-who-is-here = Wer ist da?
home-carry-on = Fortsetzen: { $game }
home-who-plays = Wer spielt?
home-which-game = Spiel
home-who-with = Mit wem spielt { $name }?
home-change-player = Spieler wechseln
home-each-other = Gegeneinander
game-side-by-side = { saw-short-title }: beide gegen den Computer
text-size = Schriftgröße
text-size-name =
    { $size ->
        [large] Groß
        [largest] Sehr groß
       *[usual] Normal
    }
home-about =
    { $game ->
       *[saw] Säge: zu zweit oder allein gegen den Computer.
        [spock] Echse Spock: fünf Waffen, gegen den Computer oder gegeneinander.
        [tictactoe] Tic-Tac-Toe: Drei in einer Reihe gewinnen.
        [fourinarow] Vier in einer Reihe: Wirf Steine ein und bring vier in eine Reihe.
        [arena] Arena: zwei Kämpfer, und das Glück rüstet sie aus.
        [billiards] Billard: ein Spiel 8-Ball.
    }
read-aloud = Vorlesen
read-aloud-no-voice = Dieses Gerät hat keine eigene deutsche Stimme.

## A duel

the-computer = Der Computer
duel-round-won = { $name } gewinnt diese Runde
duel-round-tied = Diese Runde endet unentschieden
duel-won = { $name } gewinnt!
duel-tied = Das Spiel endet unentschieden!

## People

people-count =
    { $count ->
        [0] Noch niemand da. Füge alle hinzu, die hier spielen.
        [one] 1 Person, Platz ist für { $most }. Tippe auf ein Bild, um es zu ändern.
       *[other] { $count } Personen, Platz ist für { $most }. Tippe auf ein Bild, um es zu ändern.
    }
people-add-question = Person hinzufügen
people-add = Hinzufügen
people-back = Zu den Personen
people-results = Ergebnisse
people-new-name = Neuer Name
people-is-here = Gerade da
people-portrait = Bild
people-colour = Farbe
people-same-as = Dieselbe Person wie
people-nobody = Niemand sonst
people-merge = Zusammenlegen
people-merge-question = { $name } mit { $into } zusammenlegen?
people-merge-loss = { $into } bekommt alle Ergebnisse von { $name } und hört dann auch auf diesen Namen. Spiele zwischen den beiden zählen nicht mehr.
people-merge-confirm = Ja, zusammenlegen
people-merged = { $name } wurde zusammengelegt.
people-remove = Entfernen
people-remove-question = { $name } entfernen?
people-remove-loss = Die Ergebnisse verschwinden aus der Rangliste; bei den Gegnern zählen sie weiter als Spiele gegen einen Gast. Auch der Spielstand von Echse Spock verschwindet.
people-remove-confirm = Ja, entfernen
people-removed = { $name } wurde entfernt.
people-reserved-name = Dieser Name ist für Gäste oder den Computer reserviert. Wähle einen anderen.
people-name-taken = So heißt schon jemand. Häng einen Buchstaben an oder lege die beiden zusammen.
people-full = Für weitere Personen ist kein Platz: Die Grenze liegt bei 200. Entferne zuerst jemanden oder lege zwei zusammen.
people-in-evening = Wer beim Spieleabend mitmacht, lässt sich erst danach zusammenlegen oder entfernen.

portrait-name =
    { $portrait ->
       *[portrait-fox] Fuchs
        [portrait-owl] Eule
        [portrait-panda] Panda
        [portrait-cat] Katze
        [portrait-frog] Frosch
        [portrait-rabbit] Hase
        [portrait-lion] Löwe
        [portrait-penguin] Pinguin
        [portrait-dog] Hund
        [portrait-pig] Schwein
        [portrait-bear] Bär
        [portrait-mouse] Maus
    }
colour-blue = Blau
colour-yellow = Gelb
colour-red = Rot
colour-green = Grün
colour-purple = Lila
colour-orange = Orange
colour-teal = Türkis
colour-pink = Rosa

## Standings

standings-back = Zur Rangliste
standings-period = Wann
standings-today = Heute
standings-month = Dieser Monat
standings-all-time = Gesamt
standings-game = Spiel
standings-all-games = Alle Spiele
standings-reading = Wird zusammengezählt…
standings-none = Noch keine Spiele.
standings-with-hints = { $count } mit Tipps
standings-between-people = Untereinander
standings-against = Gegen: { computer-at }
standings-person = Person
standings-won = Siege
standings-lost = Ndl.
standings-tied = Remis
standings-rating = Wertung
standings-rating-rule = Gewertet wird nach Elo, wie im Schach: Alle starten bei { $start }, und ein Sieg gegen Stärkere bringt mehr Punkte als einer gegen Schwächere. Reine Glücksspiele zählen dafür nicht.
standings-group-rule = Spiele ab drei Personen und Doppel verändern dieselbe Wertung nach der Methode von Weng und Lin. Nur Platz eins zählt als Sieg.
result-place = Platz { $place } von { $count }
standings-download = CSV herunterladen
standings-share = CSV teilen…
results-latest = Letzte Ergebnisse
result-detail =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
       *[tied] Unentschieden
    } · { $game } · { $when }
result-remove = Entfernen: { $result }
result-removed = Das Ergebnis wurde entfernt.

career-against-computer = Gegen den Computer
career-lead = Siege minus Niederlagen
career-streak = Siege in Folge
career-best-streak = Beste Serie
career-head-to-head = Direkter Vergleich
career-chart = { $measure }, Spiel für Spiel: von { $first } auf { $last }.

## An evening

evening-plan = Spieleabend planen
evening-which-games = Welche Spiele?
evening-format = Turnierform
evening-round-robin = Jeder gegen jeden
evening-knockout = K.-o.-System
evening-round-robin-rule = Jeder spielt gegen jeden. Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Bei Punktgleichheit zählt der direkte Vergleich, dann die Zahl der Siege; danach wird der Platz geteilt.
evening-knockout-rule = Wer verliert, ist raus. Ein Unentschieden wird wiederholt. Nach dem zweiten Unentschieden oder beim Überspringen kommt weiter, wer bei der Auslosung des Abends vorn lag.
evening-party = Party
evening-party-rule = Alle spielen in jeder Runde. Platz eins bringt 10 Punkte, die nächsten 8, 6, 5, 4, 3, 2 und 1. Freie Plätze übernimmt der Computer.
evening-next-group = { $game } für { $count }
evening-take-back-group = { $game }. Die Partie wird aus Tabelle und Rangliste gestrichen und neu gespielt.
evening-needs-players = Wähle 2 bis 8 Personen.
evening-needs-games = Wähle mindestens ein Spiel.
evening-matches =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
evening-start = Abend starten
evening-earlier = Frühere Sieger

evening-match-number = Partie { $number } von { $total }
evening-next = { $game }: { $first } gegen { $second }
evening-play = Spielen
evening-skip = Überspringen
evening-table = Die Tabelle
evening-points = Punkte
evening-out = Raus
evening-left = Gegangen
evening-take-back = Zurücknehmen
evening-take-back-question = Die letzte Partie zurücknehmen?
evening-take-back-loss = { evening-next }. Die Partie wird aus Tabelle und Rangliste gestrichen und neu gespielt.
evening-take-back-confirm = Ja, zurücknehmen
evening-join-or-leave = Ein- oder aussteigen
evening-full = Mehr als acht geht nicht. Erst wenn jemand aussteigt, wird ein Platz frei.
evening-end-now = Jetzt beenden
evening-play-on = Weiterspielen

evening-remote = { $name } spielt an einem anderen Gerät im Raum.
evening-at-host = { $name } spielt hier an diesem Gerät gegen den Computer.
evening-host-starts = Der Gastgeber startet jede Partie.
evening-replay = Das war ein Unentschieden, also wird noch einmal gespielt.
evening-by-the-draw = Die letzte Partie hatte keinen Sieger, also hat das Los entschieden.

evening-unplayed = Es wurde keine Partie gespielt
evening-won = { $name } gewinnt den Abend!
evening-shared = { $first } und { $second } teilen sich den Sieg!
evening-shared-widely = { $count } Personen teilen sich den Sieg!
evening-finish = Fertig
evening-save-picture = Bild speichern
evening-share-picture = Bild teilen…
award-champion = Sieg des Abends
award-unbeaten = Ungeschlagen
award-beat-champion = Schlug die Nummer 1
award-comeback = Aufholjagd
award-streak = { $count } Siege in Folge
award-best-at = Spitze bei { $game }
award-runner-up = Zweiter Platz
award-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
award-ties = { $count } Remis
award-matches =
    { $count ->
        [one] 1 Partie gespielt
       *[other] { $count } Partien gespielt
    }
award-present = War dabei
evening-final = Das Finale
evening-last-match = Die letzte Partie
evening-time-left = Noch etwa { $minutes } Min.
evening-up-next = Danach
evening-winner = Wer gewinnt
evening-bracket = Der Turnierbaum
evening-open = Den Abend vom { $day } öffnen
standings-evenings = Gewonnene Abende

### Games between devices.

## The ways in

room-host = Spiel eröffnen
room-join = Spiel beitreten
room-watch = Zuschauen
room-offer = Oder spielt an zwei Geräten:
room-no-webrtc = Spiele zwischen Geräten brauchen WebRTC. Das fehlt in diesem Browser oder ist abgeschaltet.
room-cannot-connect = Dieser Browser kann sich nicht verbinden
room-loading = Einen Moment…
room-unresumable = Das Netzwerkspiel lässt sich nicht fortsetzen
room-unresumable-cause = Der gespeicherte Raum ist nicht lesbar: { unreadable-cause }.

## The form

room-game = Spiel
room-code = Raumcode
room-your-name = Dein Name
room-server = Server
room-allow-observers = Zuschauer erlauben
room-open = Raum öffnen
room-connect = Verbinden
room-connecting = Wird verbunden…
room-connecting-again = Noch keine Antwort. Neuer Versuch…
room-server-slow = Der Server antwortet nur langsam. Wir warten weiter…
room-carry-on-as = Weiter als { $name }
room-occupied = Du bist in einem anderen Raum
room-leave-for-new = In den neuen Raum wechseln
room-watch-instead = Lieber zuschauen
room-play-instead = Lieber mitspielen

room-code-length = Ein Raumcode hat 10 Buchstaben und Ziffern, dieser hat { $length }.
room-code-character = Ein Raumcode besteht nur aus Ziffern und den Buchstaben A bis Z, ohne U.
room-server-malformed = Gib die Adresse des Servers ein, etwa wss://broker.example.org.
room-server-insecure = Die Serveradresse muss mit wss:// beginnen, außer bei 127.0.0.1 oder localhost.
room-unreachable = Der Server ist nicht erreichbar. Prüfe seine Adresse und die Verbindung dieses Geräts.
room-turned-away = Der Server hat dieses Gerät abgewiesen. Vielleicht ist er voll oder verlangt einen Schlüssel.
room-unknown = Auf diesem Server antwortet kein Raum mit diesem Code. Prüfe den Code. Ist der Gastgeber gerade in einer anderen App, versuch es wieder, wenn er zurück ist.
room-blocked = Das Netzwerk oder der Browser blockiert die Verbindung zum Gastgeber. Versucht es noch einmal mit beiden Geräten im selben WLAN.
room-blocked-advice = Seid ihr weit voneinander entfernt, probiert auf einem Gerät mobile Daten, schaltet das VPN aus oder tragt beim Gastgeber neben dem Server ein Relais ein. Tic-Tac-Toe und Vier in einer Reihe gehen auch per Link, in jedem Netz.
room-full = In diesem Raum spielen schon { $most }.
room-no-observers = Der Gastgeber erlaubt keine Zuschauer.
room-crowded = Dieser Raum hat schon { $most } Zuschauer, mehr passen nicht hinein.
room-name-taken = So heißt schon der Gastgeber. Wähle einen anderen Namen.
room-seat-kept = Der Gastgeber lässt diesen Platz, wo er ist.
room-other-is-older = Das andere Gerät hat eine ältere Version von Parlour und muss neu laden. Hilft das nicht, schließe Parlour dort, öffne es wieder und erstelle einen neuen Link.
room-this-is-older = Dieses Gerät hat eine ältere Version von Parlour und muss neu laden. Nichts geht verloren.
room-caller-older = Ein Gerät mit einer älteren Version von Parlour klopft an. Es muss neu laden.
room-caller-newer = Ein Gerät mit einer neueren Version von Parlour klopft an. Dieses hier muss neu laden.
room-reload = Neu laden
room-unproven = Das Gerät, das geantwortet hat, konnte sich nicht ausweisen. Vielleicht mischt sich der Server ein.
room-not-entered = Du bist nicht in den Raum gekommen
room-watch-now = Zuschauen
room-pick-portrait = Mein Porträt wählen
room-tap-yourself = Wer davon bist du?
room-somebody-else = Jemand anderes
room-claim = { $name } möchte an einem anderen Gerät spielen.
room-claim-awaited = Warte auf die Erlaubnis des Gastgebers …
room-allow = Erlauben
room-play-here = Hier spielen
room-play-here-as = Hier als { $name } spielen
room-at-this-device = an diesem Gerät
room-at-hosts-device = am Gerät des Gastgebers
room-at-own-device = an einem anderen Gerät
room-out-of-reach = nicht erreichbar
room-invite-purpose = Wer diesen Link hat, kann dazukommen.
relay-title = Relais für strenge Netze
relay-address = TURN-Adresse
relay-user = TURN-Benutzername
relay-password = TURN-Passwort
relay-is-shared = Die Einladung enthält dieses Passwort. Wer den Link bekommt, kann das Relais also benutzen.
relay-is-in-link = Der Link enthält das Relais und sein Passwort, der Code allein nicht.
relay-malformed = Gib die Adresse des Relais ein, etwa turn:relay.example.org:3478.
relay-no-account = Ein Relais braucht Benutzernamen und Passwort mit je höchstens 200 Zeichen.
room-broken-off = Der Gastgeber antwortet nicht mehr oder hat etwas Unverständliches gesendet.

## Waiting

room-waiting = Warten auf eine zweite Person…
room-qr = Der Link als QR-Code
room-link-purpose = Verschicke den Link, lass ihn scannen oder lies den Code vor.
room-link-only-here = Dieser Link funktioniert nur auf diesem Computer. Öffne auf einem anderen Gerät die Netzwerkadresse, die „scripts/serve --lan“ anzeigt, wähle „{ $way }“ und gib den Code ein.
room-waiting-unlisted = Der Server ist nicht erreichbar. Neuer Versuch mit demselben Code…
room-waiting-host-lost = Die Verbindung zum Gastgeber ist abgerissen. Neuer Versuch…
room-observers-so-far = Bisher { $count } Zuschauer.
room-quit-waiting = Beenden
room-quit-confirm = Ja, beenden
room-leave-question = Den Raum verlassen?
room-leave-as-host = Code und Link funktionieren dann nicht mehr.
room-leave-as-observer = Er bleibt offen.

## Playing

room-line = Raum { $code }
room-line-watched = Raum { $code } · { $count } Zuschauer
# Without an article, because it stands in for a $name in any grammatical case.
room-the-host = Gastgeber
room-link-lost = Die Verbindung zu { $name } ist abgerissen.
room-cannot-return = Der Server ist nicht erreichbar, deshalb kann { $name } noch nicht zurückkommen.
room-server-lost = Der Server ist nicht erreichbar, deshalb kommt dieses Gerät nicht zurück in den Raum von { $name }. Neuer Versuch …
room-deserted = Der Raum von { $name } antwortet nicht. Sobald er wieder offen ist, bist du wieder dabei.
room-elsewhere = { $name } ist gerade in einer anderen Ansicht.
room-aside = { $name } ist in einer anderen App.
room-rematch-awaited = Warten, ob { $name } eine Revanche möchte.
room-rematch-wanted = { $name } möchte eine Revanche.
room-unlisted = Der Server ist nicht erreichbar. Das Spiel geht weiter, aber niemand kann dazukommen.
room-unsaved = Beim Neuladen verlierst du deinen Platz: { storage-cause }.
room-leaving-ends-it = Damit endet das Spiel für alle im Raum.
room-leaving-goes-on = Das Spiel geht ohne dich weiter.

room-back = Zurück zum Spiel
room-leave = Raum verlassen
room-leave-confirm = Ja, verlassen

## Another game

room-another-game = Anderes Spiel
room-suggest = Schlag ein anderes Spiel vor:
room-proposed = { $name } schlägt { $game } vor.
room-proposed-for = { $name } schlägt { $game } vor: { $first } und { $second }.
room-proposed-group = { $name } schlägt { $game } für { $count } vor.
room-for-two = Zu zweit
room-no-mind-reader = In einem Raum spielt der Gedankenleser nur gegen Gruppen.
room-proposal-awaited = Warten, ob { $name } Lust auf { $game } hat.
room-agree = Los geht’s
room-decline = Jetzt nicht
room-declined = { $name } sagt: jetzt nicht.

## Reactions

room-say = Sag was
room-say-title = Sag etwas
room-says = { $name }: „{ $reaction }“
reaction-hello = Hallo!
reaction-well-played = Gut gespielt
reaction-wow = Wow!
reaction-oops = Hoppla
reaction-one-moment = Moment bitte
reaction-thanks = Danke fürs Spiel

## The end

room-goodbye = Tschüss!
room-never-revealed = Das Gerät von { $name } hat seine festgelegte Wahl nie aufgedeckt, darum zählt das Spiel nicht.
room-over = Das Spiel ist vorbei
room-left = Du hast den Raum verlassen.
room-quit = { $name } hat aufgehört.
room-gone = { $name } war zwölf Stunden lang nicht erreichbar.
room-replaced = Es läuft jetzt in einer Kopie dieses Tabs weiter.

### Saw, Lizard Spock, tic-tac-toe and the Arena between two devices.

remote-who = Wer bist du?
remote-side-by-side = Beide gegen den Computer
remote-settings = Verbindung
remote-choosing = Ein Spiel wird ausgesucht…

remote-waiting-for = Warten auf { $name }…
remote-is-picking = { $name } wählt…
remote-has-picked = { $name } hat gewählt.
remote-locked-in = Festgelegt
remote-own-pick = Deine Wahl: { $pick }
remote-rolling = Beide Geräte würfeln…
remote-withheld = Das Gerät von { $name } hat seine festgelegte Wahl nicht aufgedeckt. Nur wenn es das tut, zählt dieses Spiel.
remote-spoilt = Dieses Spiel zählt nicht
remote-cheated = Das Gerät von { $name } hat etwas anderes aufgedeckt, als es festgelegt hatte.

## Tic-tac-toe by link

post-title = Per Link spielen
post-lead = Jeder Zug ergibt einen Link zum Zurückschicken. Ihr müsst nicht gleichzeitig online sein.
post-all = Spiele per Link
post-invited = { $name } hat den ersten Zug gemacht
post-your-move = Du bist am Zug
post-their-move = Gegner am Zug
post-finished = Beendet
post-send = Zug senden
post-send-hint = Dein Gegner sieht diesen Zug, sobald er den Link öffnet.
post-purpose = Verschicke ihn in einer beliebigen Nachricht. Dein Gegner öffnet ihn und schickt einen Link zurück.
post-unchecked = Dieser Browser kennt das Spiel noch nicht und kann die früheren Züge darum nicht prüfen.
post-catch-up = Mit diesem Link weiterspielen?
post-ahead = Er enthält einen Zug von dir, der nicht in diesem Browser gemacht wurde. Hast du in einem anderen geantwortet, etwa in einer Chat-App, spiel einfach weiter.
post-own = Das ist dein eigener Link. Öffnen soll ihn dein Gegner.
post-repeated = Dieser Link wurde hier schon geöffnet. Nichts hat sich geändert.
post-stale = Dieser Link gehört zu einem früheren Zug. So steht das Spiel jetzt.
post-altered = Dieser Link passt nicht zum bisherigen Spiel und wurde vielleicht verändert. Das Spiel bleibt, wie es war.
post-unknown = Diese Adresse nennt ein Spiel, enthält aber keinen seiner Züge. Bitte dein Gegenüber um den Link unter „{ post-send }“.
post-damaged = Dieser Link wurde unterwegs abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.
post-newer = Dieser Link stammt aus einer neueren Parlour-Version. Lade neu und öffne ihn noch einmal.

### Billiards.

billiards-practice = Training

## The ways in and out

billiards-new-game-title = Neues Spiel
billiards-new-game = Neues Spiel
billiards-quit = Beenden
billiards-quit-question = Billard beenden?
billiards-quit-confirm = Ja, beenden
billiards-stay = Nein, zurück
billiards-leaving-loss = Damit endet das laufende Spiel, und sein Stand geht verloren.
concede-question = Aufgeben?
concede-confirm = Ja, aufgeben
concede-loss = Damit geht das Spiel an deinen Gegner.
billiards-goodbye = Tschüss!
billiards-thanks = Danke fürs Spielen. Der Tisch ist abgeräumt.

## The options

billiards-first-player = Spieler 1
billiards-second-player = Spieler 2
billiards-name-question = Wie heißt du?
billiards-back-to-options = Zu den Optionen
billiards-first-seat = Spieler 1: Mensch oder Computer
billiards-second-seat = Spieler 2: Mensch oder Computer
billiards-person = Mensch
billiards-level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
       *[expert] Profi
    }
billiards-table = Tisch
billiards-feet = { $feet } Fuß
billiards-who-breaks = Wer stößt an?
# A rack is a "Spiel", a game to points a "Partie", and a race a "Match".
billiards-race =
    { $unit ->
        [frame] Frames zum Sieg
        [game] Partien zum Sieg
       *[rack] Spiele zum Sieg
    }
billiards-later-breaks = Weitere Anstöße
billiards-alternate = Im Wechsel
billiards-winner = Sieger
billiards-call-every-shot = Jeden Stoß ansagen
billiards-three-ball-break = Drei-Kugel-Regel beim Anstoß
billiards-target = Punkte zum Sieg
billiards-practise = Tisch und Kugeln
billiards-start = Kugeln aufbauen

## The commentary

turn-shooting = { $name } stößt…
turn-won = { $name } gewinnt
turn-thinking = { $name } überlegt…
turn-to-break = { $name } stößt an
turn-to-choose = { $name } hat die Wahl
turn-to-shoot = { $name } ist dran
told-choice = { $name } hat „{ $choice }“ gewählt.
told-shot = Stoß von { $name }. { $ruling }
told-out = { $ruling } { $name } ist raus.
told-missed = { $name } hat nicht getroffen.
told-conceded = { $name } hat aufgegeben.
# The cue ball is "die Weiße", but "der Spielball" wherever it may be carom's yellow.
told-cue-ball-back = { $ruling } Der Spielball liegt wieder auf dem Tisch.

advice-key-held = Loslassen zum Stoßen, Esc zum Abbrechen.
advice-pulled = Loslassen zum Stoßen, hochschieben zum Abbrechen.
advice-held = Runterziehen gibt Kraft. Hier loslassen bricht ab.
advice-skip = Zum Überspringen auf den Tisch tippen.
advice-wrong-ball = Falsche Kugel: { ball-name }. Ziele auf eine andere.
advice-called = Ansage: die { ball-name } in die { pocket-name }.
advice-called-in-hand = Ball in Hand. { advice-called }
advice-safety = Ansage: Sicherheit.
advice-push-out = Ansage: Push-out.
advice-practice = Alle Kugeln sind verschiebbar. Zum Stoßen den Griff runterziehen.
advice-break = Zum Zielen ziehen. Zum Stoßen den Griff runterziehen.
advice-in-the-d = Ball in Hand: Platziere die Weiße frei im D.
advice-nominated = Ansage: die { ball-name }. Zum Wechseln auf eine andere Farbe zielen.
advice-free-ball = Free Ball: Ziele auf eine beliebige Kugel. Ansage: die { ball-name }.
advice-touching = Die { ball-name } liegt press: Spiel von ihr weg.
advice-red-first = Triff zuerst die Rote.
advice-equalise = Nachstoß: die Chance zum Ausgleich. Triff zuerst die Rote.
advice-in-hand = Ball in Hand: Zieh die Weiße, wohin du willst.
advice-in-hand-behind = Ball in Hand: Platziere die Weiße hinter der Linie.

## The scoreboard and the series

billiards-fouls =
    { $count ->
        [one] { $count } Foul
       *[other] { $count } Fouls
    }
billiards-racks-of = { $racks } von { $race }
billiards-balls-left = noch { $count }
billiards-group-left =
    { $group ->
        [solids] { $count } Volle
       *[stripes] { $count } Halbe
    }
outlook-break = Break { $points }
outlook-left = Rest { $points }
outlook-snookers = { $count } Snooker nötig
outlook-goal = Bis { $points }
outlook-run = Serie { $points }
outlook-inning = Aufnahme { $inning }
outlook-last-inning = Nachstoß
outlook-averages = Schnitt { $first } – { $second }
series-title = Die Bilanz
series-standing =
    { $race ->
        [one] { $game }, { $race } { series-unit } zum Sieg. In diesem Match steht es { $first }:{ $second }.
       *[other] { $game }, { $race } { series-units } zum Sieg. In diesem Match steht es { $first }:{ $second }.
    }
series-unit =
    { $unit ->
        [frame] Frame
        [game] Partie
       *[rack] Spiel
    }
series-units =
    { $unit ->
        [frame] Frames
        [game] Partien
       *[rack] Spiele
    }
series-player = Spieler
series-shots = Stöße
series-pots = Versenkt
series-fouls = Fouls
series-racks =
    { $unit ->
        [frame] Frames
        [game] Partien
       *[rack] Spiele
    }
series-races = Matches
result-game = { $name } gewinnt!
result-partners = { $first } und { $second } gewinnen!
result-race = { $name } gewinnt das Match!
result-rack =
    { $unit ->
        [frame] { $name } gewinnt den Frame!
        [game] { $name } gewinnt die Partie!
       *[rack] { $name } gewinnt das Spiel!
    }
result-points =
    { $unit ->
        [frame] Endstand { $won }:{ $lost }. Das höchste Break war { $best }.
       *[game] Endstand { $won }:{ $lost }. Die Höchstserie war { $best }.
    }
result-standing = Damit steht es { $won }:{ $lost } im Match bis { $race }.
result-rematch = Revanche

## The tools

tool-3d = 3D-Sicht
tool-guide = Zielhilfe
tool-spin = Effet
tool-numbers = Zahlen
tool-call = Ansage
tool-set-ups = Vorlagen
tool-push-out = Push-out
tool-follow = Folgen
tool-concede = Aufgeben
tool-series = Bilanz
tool-replay = Replay
tool-power = Kraft
tool-fine-aim = Zielen
back-to-table = Zurück zum Tisch

## The sheets

sheet-done = Fertig
sheet-raise-cue = Queue anheben
sheet-no-spin = Kein Effet
sheet-strike = Stoßen
sheet-ball-to-place = Welche Kugel?
sheet-place-ball = Die { ball-name } platzieren
sheet-place-hint = Zentimeter von der linken Bande und der Kopfbande, etwa 50 40.
sheet-place = Platzieren
sheet-safety = Sicherheit spielen
sheet-called-ball = Angesagte Kugel
sheet-called-pocket = Angesagte Tasche
sheet-call-hint = Oder tippe am Tisch auf eine Tasche.
sheet-add-ball = Die { ball-name } hinzufügen
sheet-set-ups-hint = Zieh eine Kugel vom Tisch, um sie zu entfernen. Tippe sie hier an, um sie hinzuzufügen.

dial-direction = Richtung (°)
dial-power = Kraft (m/s)
dial-side = Spitze rechts
dial-height = Spitze hoch
dial-elevation = Neigung (°)

set-up-draw = Rückläufer
set-up-follow = Nachläufer
set-up-masse = Massé
set-up-jump = Sprungstoß
set-up-rack = Alle Kugeln

## The picture

picture = Der Billardtisch
guide-ignores-spin = Die Zielhilfe rechnet ohne Effet.
cushions-met =
    { $count ->
        [one] { $count } Bande
       *[other] { $count } Banden
    }
picture-no-webgl = Der Tisch lässt sich nicht darstellen, weil WebGL 2 in diesem Browser fehlt oder abgeschaltet ist. Die anderen Spiele laufen auch ohne.
picture-paused = Der Browser hat das Bild angehalten. Kommt es nicht wieder, lade die Seite neu: Dein Spiel bleibt erhalten.

## Replays

shot-replaying = Der Stoß wird wiederholt…
shot-values = { dial-direction }: { $direction } · { dial-power }: { $power } · { dial-side }: { $side } · { dial-height }: { $height } · { dial-elevation }: { $elevation }
shot-slow-motion = Zeitlupe
shot-to-table = Zum Tisch
shot-share = Diesen Stoß teilen
shot-share-purpose = Der Link wiederholt ihn ganz genau.
shot-link-damaged = Dieser Link lässt sich nicht abspielen
shot-link-cause = { $cause } Lass dir den Link noch einmal schicken.
shot-go-to-table = Zum Tisch
link-unplayable = Der Stoß darin ist nicht spielbar. { $why }

## The rules

rules-eight-groups = Einer spielt die Vollen (1 bis 7), der andere die Halben (9 bis 15). Die erste Kugel, die nach dem Anstoß versenkt wird, entscheidet, wer welche hat.
rules-eight-turn = Triff zuerst eine deiner eigenen Kugeln. Fällt eine davon, bleibst du dran.
rules-eight-end = Sind deine Kugeln weg, sag eine Tasche an und versenke dort die 8, um zu gewinnen. Du verlierst, wenn die 8 zu früh, mit einem Foul oder in eine andere Tasche fällt oder vom Tisch springt.
rules-nine-turn = Triff zuerst die niedrigste Kugel. Fällt irgendeine Kugel, bleibst du dran. Wer die 9 regelgerecht versenkt, gewinnt, egal wann.
rules-nine-push-out = Direkt nach dem Anstoß darfst du ein Push-out spielen: Stoße die Weiße, wohin du willst, und dein Gegner wählt, wer weiterspielt.
rules-nine-fouls = Bei drei Fouls in Folge ist das Spiel verloren.
rules-nine-three-balls = Beim Anstoß müssen insgesamt drei Kugeln fallen oder die Kopflinie überqueren. Sonst wählt dein Gegner, wer weiterspielt.
rules-ten-turn = Triff zuerst die niedrigste Kugel, und sag Kugel und Tasche an. Gelingt die Ansage, bleibst du dran. Fällt nur eine andere Kugel, wählt dein Gegner, wer weiterspielt.
rules-ten-end = Die 10 gewinnt, wenn sie als letzte Kugel und wie angesagt fällt. Sonst wird sie wieder aufgesetzt.
rules-straight-turn = Sag eine beliebige Kugel und ihre Tasche an. Gelingt die Ansage, zählt jede gefallene Kugel einen Punkt, und du bleibst dran. Sonst werden sie wieder aufgesetzt. Wer zuerst { $target } erreicht, gewinnt.
rules-straight-racks = Ist nur noch eine Kugel übrig, werden die anderen vierzehn neu aufgebaut. Versenke sie so, dass die Weiße das Dreieck öffnet, und deine Serie geht weiter.
rules-straight-break = Beim Anstoß muss die Ansage gelingen, oder die Weiße und zwei weitere Kugeln müssen eine Bande anlaufen. Sonst kostet das 2 Punkte, und dein Gegner darf eine Wiederholung verlangen.
rules-straight-fouls = Es kostet 1 Punkt, wenn die Weiße fällt, eine Kugel vom Tisch springt, du nichts triffst oder nach dem Treffen keine Kugel fällt oder eine Bande anläuft. Das dritte Foul in Folge kostet 15 weitere, und du musst nach neuem Aufbau anstoßen.
rules-snooker-turn = Versenke eine Rote für 1 Punkt, dann eine Farbe, dann wieder eine Rote. Die Farbe, auf die du zielst, gilt als angesagt. Farben werden wieder aufgesetzt, Rote bleiben in der Tasche.
rules-snooker-colours = Gelb zählt 2, Grün 3, Braun 4, Blau 5, Pink 6 und Schwarz 7. Nach der letzten Roten und ihrer Farbe versenkst du sie in dieser Reihenfolge.
rules-snooker-end = Ist die Schwarze weg, gewinnt, wer mehr Punkte hat. Bei Gleichstand wird sie noch einmal aufgesetzt. Wenn du dran bist, darfst du aufgeben.
rules-snooker-fouls = Die Kugel, die an der Reihe ist, heißt „Ball on“. Ein Foul ist es, sie zu verfehlen, eine andere zu treffen oder zu versenken, die Weiße zu versenken, über eine Kugel zu springen oder in eine press liegende Kugel zu stoßen. Dein Gegner bekommt den Wert des Ball on oder der beteiligten Kugel, mindestens 4, und wählt, wer weiterspielt.
rules-snooker-free-ball = Bist du nach einem Foul gesnookert, bekommst du einen Free Ball: Jede Kugel gilt dann als Ball on.
rules-snooker-miss = Den Ball on zu verfehlen ist außerdem ein Miss, sofern ein Treffer möglich ist und niemand Snooker braucht. Dein Gegner darf die Kugeln zurücklegen lassen. Beim dritten Miss auf eine voll anspielbare Kugel ist der Frame verloren.
rules-three-cushion = Einer von euch spielt die Weiße, der andere die Gelbe. Triff mit deinem Spielball beide anderen Kugeln und vor der zweiten drei Banden: Das gibt 1 Punkt, und du bleibst dran.
rules-straight-rail = Einer von euch spielt die Weiße, der andere die Gelbe. Triff mit deinem Spielball beide anderen Kugeln: Das gibt 1 Punkt, und du bleibst dran.
rules-carom-opening = Aus der Anfangsstellung musst du die Rote direkt anspielen.
rules-carom-end = Die Partie geht bis { $target }. Ist zuerst am Ziel, wer angefangen hat, bekommt der andere den Nachstoß: eine letzte Aufnahme, um auszugleichen. Gelingt das, entscheidet der nächste Punkt.
rules-carom-fouls = Ein Foul beendet nur deine Aufnahme. Ein Foul ist es, eine Kugel vom Tisch zu stoßen oder in eine Kugel oder Bande zu spielen, an der dein Spielball press liegt.
rules-three-cushion-frozen = Liegt dein Spielball press an einer Kugel, darfst du beide neu aufsetzen lassen.
rules-straight-rail-frozen = Liegt dein Spielball press an einer Kugel, geht es aus der Anfangsstellung weiter. Liegen beide Kugeln in einer Ecke, muss dein zweiter Stoß eine hinaustreiben.
rules-practice-freedom = Es gibt keine Spielerwechsel und keine Fouls. Zieh jede Kugel, wohin du willst, auch vom Tisch. Die Zielhilfe zeigt den Weg jeder Kugel.
rules-practice-set-ups = Zu jeder Vorlage gehört ein Stoß, der klappt: Zieh das Queue bis zur Marke zurück und lass los.
rules-fouls-title = Fouls
rules-fouls = Ein Foul ist es, wenn die Weiße fällt, eine Kugel vom Tisch springt, du nichts oder zuerst die falsche Kugel triffst oder nach dem Treffen keine Kugel fällt oder eine Bande anläuft.
rules-in-hand = Dein Gegner hat dann Ball in Hand und darf die Weiße frei platzieren.
rules-killer = Alle haben drei Leben und reihum einen Stoß auf eine beliebige Kugel. Fällt nichts, ist ein Leben weg. Die Schwarze bringt ein verlorenes Leben zurück, höchstens dreimal. Wer zuletzt noch eines hat, gewinnt.
rules-killer-racks = Fällt beim Anstoß nichts, kostet das nichts, und es folgt ein zweiter Stoß. Ist der Tisch leer, wird neu aufgebaut, und die nächste Person stößt an.
rules-killer-fouls = Fällt die Weiße, springt eine Kugel vom Tisch oder wird nichts getroffen, kostet das ein Leben, egal was sonst fällt. Eine verlorene Weiße wird hinter der Kopflinie eingesetzt.
rules-cutthroat = Alle haben eine Gruppe Kugeln, die neben dem Namen steht. Triff zuerst eine fremde Kugel, und spiel weiter, solange eine fällt. Ohne eigene Kugel bist du raus. Wer zuletzt eine auf dem Tisch hat, gewinnt.
rules-cutthroat-fouls = Nach einem Foul kommen die dabei versenkten fremden Kugeln zurück, dazu je eine weitere für alle anderen, auch wenn sie schon raus waren. Eine verlorene Weiße wird hinter der Kopflinie eingesetzt.
rules-doubles =
    { $way ->
        [alternate-shots] Ein Paar spielt zusammen und wechselt nach jedem Stoß, ob er trifft oder nicht.
       *[by-turns] Ein Paar spielt zusammen und wechselt nach jeder Aufnahme. Wer an den Tisch zurückgeschickt wird, spielt selbst.
    }
rules-breaks-title = Anstoß und Ansage
rules-breaks = Angestoßen wird hinter der Kopflinie. Versenke eine Kugel oder treibe vier an die Banden. Nach einem ungültigen Anstoß im 8-Ball wählt der Gegner, wie es weitergeht.
rules-calls = Die Ansage richtet sich danach, wohin du zielst, und ihre Tasche leuchtet auf. Tippe auf eine andere Tasche, um sie zu ändern. Wird jeder Stoß angesagt, bleibst du nur dran, wenn die Ansage gelingt.
rules-shooting-title = So stößt du
rules-shooting = Zieh zum Zielen über den Tisch, und dreh für den Feinschliff am Rad. Zieh den Messinggriff nach unten und lass los, um zu stoßen. Schieb ihn wieder hoch, wenn du es dir anders überlegst.
rules-zoom = Mit zwei Fingern kannst du den Tisch vergrößern und verschieben. Beim nächsten Stoß ist er wieder ganz zu sehen.
rules-spin = Unter „Effet“ triffst du tief für einen Rückläufer und hoch für einen Nachläufer. Für Bogen und Sprünge hebst du das Queue an.
rules-keys-title = Tasten
rules-keys-aim = ← und → zielen: fein mit der Umschalttaste, grob mit Q und E. ↑ und ↓ regeln die Kraft. W, A, S und D bewegen die Queuespitze. R hebt das Queue, F senkt es.
rules-keys-places = Die Buchstaben gelten für QWERTY- und QWERTZ-Tastaturen. Nimm auf anderen die Tasten an derselben Stelle.
rules-keys-strike = Halte die Leertaste und lass los, um zu stoßen. Esc bricht das ab oder überspringt einen Stoß. Unter „Zahlen“ kannst du jeden Wert eingeben und eine Kugel platzieren.

### The billiards referee. It names no player, so that a screen can put the names beside it.

# Every ball and pocket is feminine, and is used only after "die": nominative or accusative.
ball-name =
    { $ball ->
        [0] Weiße
        [red] Rote
        [yellow] Gelbe
        [green] Grüne
        [brown] Braune
        [blue] Blaue
        [pink] Pinke
        [black] Schwarze
       *[other] { $ball }
    }
pocket-name =
    { $pocket ->
        [lit] leuchtende Tasche
        [head-left] linke Kopftasche
        [head-right] rechte Kopftasche
        [side-left] linke Mitteltasche
        [side-right] rechte Mitteltasche
        [foot-left] linke Fußtasche
       *[foot-right] rechte Fußtasche
    }

ruling = { $what } { $then }

## Legal shots

play-potted = Die { ball-name } wurde versenkt.
play-potted-several = Die { $others } und die { ball-name } wurden versenkt.
ball-list = { $others }, die { $next }
play-took-group =
    { $group ->
        [solids] Damit sind die Vollen gewählt.
       *[stripes] Damit sind die Halben gewählt.
    }
play-missed = Keine Kugel wurde versenkt.
play-opponents-ball = Nur Kugeln des Gegners wurden versenkt.
play-not-as-called = Die angesagte Kugel fiel nicht in die angesagte Tasche.
play-safety = Das war ein Sicherheitsstoß.
play-push-out = Das war ein Push-out.
play-eight-on-break = Die 8 fiel beim Anstoß.
point-count =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
play-scored = Das gibt { point-count }.
play-soft-break = Weniger als drei Kugeln fielen oder überquerten die Kopflinie.
play-no-carom = Der Spielball hat nicht beide Kugeln getroffen.
play-too-few-cushions = Beide Kugeln getroffen, aber mit { $count } von 3 Banden.
turn-goes-on = Die Aufnahme geht weiter.
turn-passes = Der Gegner ist dran.
turn-spared = Kein Leben verloren.
turn-life-back = Das bringt ein Leben zurück!
penalty-life = Das kostet ein Leben.
penalty-balls-back = Alle anderen bekommen eine Kugel zurück.
turn-last-inning = Das Ziel ist erreicht. Der Gegner hat den Nachstoß, um auszugleichen.
turn-one-more-point = Ausgleich: Das Ziel steigt um einen Punkt, und der Gegner ist dran.

## Fouls

foul-cause =
    { $foul ->
        [scratch] Die Weiße wurde versenkt
        [off-table] Die { ball-name } sprang vom Tisch
        [no-contact] Der Spielball traf keine Kugel
        [wrong-ball] Die { ball-name } durfte nicht zuerst getroffen werden
        [behind-head-string] Die Weiße traf eine Kugel, bevor sie die Kopflinie überquerte
        [weak-break] Beim Anstoß fiel keine Kugel, und weniger als vier liefen eine Bande an
        [bad-opening] Der Anstoß trieb nicht die Weiße und zwei weitere Kugeln an die Banden
        [wrong-pot] Die { ball-name } fiel, war aber nicht an der Reihe
        [two-at-once] Die { ball-name } wurde zugleich mit dem Ball on getroffen
        [push] Der Spielball wurde in die { ball-name } gestoßen, an der er press lag
        [jump] Die Weiße sprang über eine Kugel
        [behind-free-ball] Der Stoß hinterließ einen Snooker hinter dem Free Ball
        [into-cushion] Der Spielball wurde in die Bande gestoßen, an der er press lag
        [not-red-first] Der Anstoß ging nicht direkt auf die Rote
        [cornered] Auch nach dem zweiten Stoß blieben beide Kugeln in der Ecke
       *[no-rail] Nach dem Treffen fiel keine Kugel, und keine lief eine Bande an
    }
foul = Foul: { foul-cause }.
penalty-in-hand = Der Gegner hat Ball in Hand.
penalty-last-warning = Der Gegner hat Ball in Hand. Das war das zweite Foul in Folge, beim dritten ist das Spiel verloren.
penalty-behind-head-string = Der Gegner hat Ball in Hand hinter der Kopflinie.
penalty-points = Der Gegner bekommt { point-count }.
penalty-miss = Das ist ein Miss, und der Gegner bekommt { point-count }.
penalty-deduction = Das kostet { point-count }.

## Choices

question-illegal-break = Der Gegner darf weiterspielen oder neu aufbauen lassen und wählen, wer anstößt.
question-eight-on-break = Wer angestoßen hat, darf mit wieder aufgesetzter 8 weiterspielen oder neu anstoßen.
question-foul-on-break = Der Gegner darf weiterspielen oder Ball in Hand hinter der Kopflinie nehmen.
question-push-out = Der Gegner darf selbst stoßen oder den Stoß zurückgeben.
offer-hand-back = Spiel selbst oder gib den Stoß zurück.
offer-bad-opening = Spiel weiter oder lass den Gegner neu anstoßen.
offer-miss = Spiel selbst, gib den Stoß zurück oder lass die Kugeln für einen neuen Versuch zurücklegen.
offer-respotted-black = Gleichstand. Die Schwarze ist wieder aufgesetzt, und das Los hat bestimmt, wer wählen darf.
offer-frozen = Der Spielball liegt press an einer Kugel. Spiel von ihr weg oder lass beide neu aufsetzen.
choice-spot = Kugeln aufsetzen
choice-put-back = Kugeln zurücklegen
choice-play-on = Weiterspielen
choice-take-in-hand = Ball in Hand nehmen
choice-hand-back = Stoß zurückgeben
choice-rerack = Selbst neu anstoßen
choice-rerack-for-opponent = Gegner stößt neu an

## The end of a rack

rack-won = Das Spiel ist gewonnen: Die { ball-name } wurde regelgerecht versenkt.
loss-early-eight = Das Spiel ist verloren: Die 8 fiel, bevor die eigene Gruppe abgeräumt war.
loss-eight-on-foul = Das Spiel ist verloren, denn die 8 fiel mit einem Foul: { foul-cause }.
loss-uncalled-eight = Das Spiel ist verloren: Die 8 fiel in die { pocket-name }, die nicht angesagt war.
loss-eight-off-table = Das Spiel ist verloren: Die 8 sprang vom Tisch.
loss-third-foul = Das Spiel ist verloren, denn das war das dritte Foul in Folge: { foul-cause }.
loss-third-miss = Der Frame ist verloren: Das war das dritte Miss auf eine voll anspielbare Kugel.

## What is refused

refused-over = Das Spiel ist vorbei.
refused-must-choose = Wähle zuerst, wie es weitergeht.
refused-not-offered = Das steht nicht zur Wahl.
refused-not-in-hand = Die { ball-name } darf jetzt nicht versetzt werden.
refused-cue-ball-needed = Der Spielball muss auf dem Tisch bleiben.
refused-off-the-cloth = Eine Kugel muss auf dem Tuch liegen, frei von Banden und Taschen.
refused-occupied = Die { ball-name } ist im Weg.
refused-past-head-string = Die Weiße muss hinter der Kopflinie liegen.
refused-outside-the-d = Die Weiße muss im D liegen.
refused-unsuited = Tisch oder Punktzahl passen nicht zu diesem Spiel.
refused-must-call = Sag zuerst Kugel und Tasche an.
refused-cannot-call = Die { ball-name } kann jetzt nicht angesagt werden.
refused-no-safety = Sicherheit kannst du erst nach dem Anstoß ansagen, und nur, wenn jeder Stoß angesagt wird.
refused-no-push-out = Ein Push-out ist nur direkt nach einem 9-Ball-Anstoß ohne Foul erlaubt.
refused-impossible = Diese Stellung kann in dieser Spielart nicht vorkommen.
refused-race = Ein Match geht bis zu 1, 2, 3, 5 oder 7 Siegen.
refused-only-in-practice = Das geht nur im Training.
refused-nothing-to-undo = Es gibt nichts rückgängig zu machen.
refused-not-now = Das geht jetzt nicht.

typed-not-a-number = Das ist keine Zahl. Gib zum Beispiel 2 oder 0,25 ein.
typed-direction = Die Richtung muss zwischen -360° und 360° liegen.
typed-not-a-place = Gib zwei Zahlen mit einem Leerzeichen dazwischen ein, etwa 50 40.

stroke-not-finite = Ein Wert des Stoßes ist keine endliche Zahl.
stroke-speed = Das Tempo des Queues muss zwischen 0,01 und 9 m/s liegen.
stroke-elevation = Die Neigung des Queues muss zwischen 0° und 90° liegen.
stroke-miscue = So würde das Queue abrutschen: Die Spitze darf höchstens einen halben Radius neben der Mitte treffen.

shot-no-cue-ball = Der Spielball ist nicht auf dem Tisch.
shot-too-many = Es sind mehr als 22 Kugeln.
shot-repeated = Die { ball-name } kommt zweimal vor.
shot-not-finite = Die { ball-name } hat bei Position, Tempo oder Drall einen Wert, der keine endliche Zahl ist.
shot-too-wild = Die { ball-name } ist zu schnell oder zu hoch.
shot-outside = Die { ball-name } ist weder auf noch über dem Tisch.
shot-in-cushion = Die { ball-name } ragt in eine Bande.
shot-overlap = Die { ball-name } und die { $other } überschneiden sich.
shot-unsettled = Die Kugeln kamen nie zur Ruhe.

### The billiards coach.

## Show me

tool-coach = Zeig’s mir
coach-no-shot = Von hier aus gibt es keinen Stoß zu zeigen.
coach-set-cue = Queue ausrichten
coach-figures = So wie du bisher zielst, gelingt dir das in { $percent } von 100 Fällen.
coach-no-figures = Nach ein paar eigenen Stößen nennt dir der Trainer deine Chance.
coach-needs-both = Spielt ihr zu zweit, müsst ihr beide den Trainer erlauben. Ein Spiel mit Tipps wird in der Rangliste gekennzeichnet.
coach-needs-all = Alle müssen den Trainer erlauben. Ein Spiel mit Tipps wird in der Rangliste gekennzeichnet.
coach-allow = { $name } erlaubt es
coach-waits-for = { $name } kann es vor dem eigenen Stoß erlauben.
advice-coach-asked = Dein Gegner möchte den Trainer. Unter „Zeig’s mir“ kannst du es erlauben.

why-break = Stoße von hier kräftig an: So fällt am ehesten eine Kugel, und du kannst gut weiterspielen.
why-pot =
    { $manner ->
       *[direct] Spiel die { ball-name } in die { pocket-name }
        [bank] Spiel die { ball-name } über Bande in die { pocket-name }
        [kick] Spiel die { ball-name } mit Vorbande in die { pocket-name }
        [jump] Spiel die { ball-name } mit einem Sprungstoß in die { pocket-name }
        [masse] Spiel die { ball-name } mit einem Bogenstoß in die { pocket-name }
        [combination] Spiel die { ball-name } mit einer Kombination in die { pocket-name }
    }
why-wins = { $pot }: Damit gewinnst du.
why-frees = { $pot }: Das löst zugleich die { ball-name }.
why-next = { $pot }: So stehst du gut auf die { ball-name }.
why-stay = { $pot }: So bleibst du am Tisch.
why-spares = { $pot }, das rettet ein Leben.
why-carom =
    { $count ->
        [0] Spiel über die { ball-name } direkt auf die andere Kugel: Das ist der sicherste Weg.
        [one] Spiel über die { ball-name } und eine Bande: Das ist der sicherste Weg.
       *[other] Spiel über die { ball-name } und { $count } Banden: Das ist der sicherste Weg.
    }
why-snooker = Spiel auf Sicherheit: So kann dein Gegner keine Kugel direkt anspielen.
why-safety = Spiel auf Sicherheit: So bleibt deinem Gegner keine leichte Kugel.
why-hit = Hier geht nicht viel, also sorge für einen regelgerechten Treffer.
why-push-out = Spiel ein Push-out: Jeder andere Stoß von hier verschenkt mehr.

## Review

review-title = Rückblick
review-ahead = Wer vorn lag
review-chart = Ein Diagramm, wer im Lauf von { $shots } Stößen vorn lag
review-nothing = Kein Stoß hat viel gekostet. Gut gespielt!
review-shot = Stoß { $number } kostete { $name } etwa { $cost } % Siegchance
review-played = Der gespielte Stoß
review-better = Der bessere Stoß
review-try = Von hier probieren
fault-no-hit = Der Spielball hat nichts getroffen.
fault-wrong-ball = Falsche Kugel: Es gab eine bessere.
fault-too-thin = Zu dünn: Triff die Kugel voller.
fault-too-thick = Zu voll: Triff die Kugel dünner.
fault-too-hard = Zu fest.
fault-too-soft = Zu sanft.
fault-spin = Kugel und Tempo stimmten, aber der Effet nicht.

## Drills

drills-title = Übungen
drills-scoring = Die Aufgabe bringt 50 Punkte. Bis zu 50 weitere gibt es, wenn der Spielball im Kreis liegen bleibt.
drills-choose-pupil = Tippe an, wer spielt, damit die Bestwerte gespeichert werden.
drills-add-pupil = Wähle eine Übung. Füge Personen hinzu, um ihre Bestwerte zu speichern.
drill-best = Bestwert { $best }
drill-score = Das gibt { $score } von 100 Punkten.
drill-score-and-best = { drill-score } Dein Bestwert ist { $best }.
drill-score-helped = { drill-score } Mit gezeigter Lösung zählt das nicht als Bestwert.
drill-again = Noch mal
drill-next = Nächste Übung
drill-back = Zurück
goal-pot =
    { $manner ->
       *[direct] Versenke die Kugel und bring die Weiße in den Kreis.
        [bank] Versenke die 1 über Bande und bring die Weiße in den Kreis.
        [kick] Triff erst eine Bande, dann die 1, versenke eine Kugel und bring die Weiße in den Kreis.
        [jump] Versenke die 1 mit einem Sprungstoß und bring die Weiße in den Kreis.
        [masse] Versenke die 1 mit einem Bogenstoß und bring die Weiße in den Kreis.
        [combination] Versenke mit der 1 eine andere Kugel und bring die Weiße in den Kreis.
    }
goal-hide = Triff die 1, lass sie verdeckt liegen und bring die Weiße in den Kreis.
goal-carom = Mach die Karambolage und bring den Spielball in den Kreis.
drill-name =
    { $drill ->
       *[daily] Stoß des Tages
        [straight] Ein gerader Stoß
        [side-pocket] In die Mitteltasche
        [stop] Der Stoppball
        [long-stop] Ein langer Stoppball
        [follow] Nachläufer
        [draw] Rückläufer
        [long-draw] Langer Rückläufer
        [gentle-cut] Ein leichter Schnitt
        [half-ball] Der natürliche Winkel
        [thin-cut] Ein dünner Schnitt
        [along-the-rail] An der Bande entlang
        [stun] Der rechte Winkel
        [one-rail] Stellung über Bande
        [running-side] Rechtseffet
        [check-side] Linkseffet
        [combination] Eine Kombination
        [cross-bank] Quer über den Tisch
        [long-bank] Lang über Bande
        [kick] Mit Vorbande
        [roll-behind] Dahinter rollen
        [stop-behind] Dahinter stoppen
        [jump] Ein Sprungstoß
        [masse] Ein Massé
        [blue] Snooker: die Blaue
        [black] Snooker: die Schwarze
        [long-red] Snooker: eine lange Rote
        [natural-carom] Karambolage: der natürliche Lauf
        [opening] Dreiband: der Anstoß
        [round-the-table] Dreiband: rund um den Tisch
    }
drill-teaching =
    { $drill ->
       *[daily] { $task }
        [straight] { $task } Ziele mit der Mitte der Weißen auf die Mitte der 1 und stoße sanft.
        [side-pocket] { $task } Die Mitteltasche ist direkt von vorn am breitesten. Triff die Weiße tief, dann fällt sie nicht mit hinein.
        [stop] { $task } Triff die Weiße etwas tief: So gleitet sie auf die 1 und bleibt sofort stehen.
        [long-stop] { $task } Das Tuch bremst den Rückwärtsdrall. Je weiter weg die Kugel liegt, desto tiefer oder fester musst du stoßen.
        [follow] { $task } Triff die Weiße hoch, dann rollt sie nach dem Aufprall weiter.
        [draw] { $task } Triff die Weiße so tief wie möglich, dann kommt sie zurück.
        [long-draw] { $task } Aus größerer Entfernung braucht es mehr Tempo, damit der Drall bis zum Aufprall hält.
        [gentle-cut] { $task } Setze die Geisterkugel auf die Linie, die von der Tasche durch die 1 führt.
        [half-ball] { $task } Trifft die rollende Weiße eine Kugel etwa halb, wird sie um etwa ein Drittel eines rechten Winkels abgelenkt.
        [thin-cut] { $task } Ein dünner Treffer gibt wenig Tempo weiter. Stoße also fest und rechne damit, dass die Weiße weit läuft.
        [along-the-rail] { $task } Spiel sanft: Eine langsame Kugel fällt auch dann, wenn sie die Bande streift.
        [stun] { $task } Eine gleitende Weiße läuft im rechten Winkel zur getroffenen Kugel weg.
        [one-rail] { $task } Den Winkel bestimmst du mit der Queuespitze, die Strecke mit dem Tempo.
        [running-side] { $task } Seiteneffet ändert den Winkel an der Bande und drückt die Weiße ein wenig zur anderen Seite.
        [check-side] { $task } Derselbe Stoß mit dem anderen Seiteneffet schickt die Weiße ganz woandershin.
        [combination] { $task } Ziele mit der 1 auf die 2, als wäre die 1 deine Weiße.
        [cross-bank] { $task } Ziele auf das Spiegelbild der Tasche in der Bande, und denk daran: Tempo verkürzt den Winkel.
        [long-bank] { $task } Auf diese Entfernung wird ein kleiner Fehler groß, also nutze „Fein zielen“.
        [kick] { $task } Stell dir die Bande als Spiegel vor und ziele auf das Spiegelbild der 1.
        [roll-behind] { $task } Lässt sich nichts gut versenken, schick die eine Kugel weg und verstecke die andere.
        [stop-behind] { $task } Der Stoppball ist der verlässlichste Sicherheitsstoß, denn du musst nur eine Kugel einschätzen.
        [jump] { $task } Hebe das Queue etwa halb an und stoße fest, knapp unter die Mitte.
        [masse] { $task } Hebe das Queue fast senkrecht an, ziele außen vorbei und triff tief auf der Seite, zu der der Bogen gehen soll.
        [blue] { $task } Snookertaschen sind eng, also ziele genau auf ihre Mitte.
        [black] { $task } Lass die Weiße von der Schwarzen quer weggleiten, und du bist wieder bei den Roten.
        [long-red] { $task } Spiel lange Stöße ohne Seiteneffet: Er bringt die Weiße von ihrer Linie ab.
        [natural-carom] { $task } Triff die Rote halb mit rollendem Spielball, dann führt der natürliche Winkel zur Gelben.
        [opening] { $task } Triff die Rote mit Laufeffet und spiel über die kurze Bande herum.
        [round-the-table] { $task } Mit Laufeffet behält der Spielball von Bande zu Bande sein Tempo.
    }

## Groups

group-title = Ab drei
group-name =
    { $game ->
        [spock] Spock für alle
        [killer] Killer
        [cutthroat] Cutthroat
        [doubles] Doppel
       *[saw] Säge für alle
    }
group-about =
    { $game ->
        [killer] Pool für 2 bis 8. Ein Stoß pro Person: versenken oder ein Leben verlieren.
        [cutthroat] Pool für 3 oder 5. Versenke alle Kugeln außer deinen.
        [doubles] Billard in Paaren. Die ersten zwei gegen die nächsten zwei.
       *[hands] Für 3 bis 8. Ein Punkt für jede Waffe, die deine schlägt.
    }
group-which-way = Spielweise
group-way =
    { $way ->
        [five-rounds] 5 Runden
        [seven-rounds] 7 Runden
        [last-standing] Drei Leben
        [by-turns] Pro Aufnahme
        [alternate-shots] Pro Stoß
       *[three-rounds] 3 Runden
    }
group-against = gegen
group-leave-out = { $name } herausnehmen
group-needs =
    { $count ->
        [one] Tippe noch eine Person an.
       *[other] Tippe noch { $count } Personen an.
    }
group-ready = { $count } sind bereit.
group-round = Runde { $number }
group-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
lives-left =
    { $count ->
        [0] Raus
       *[other] { $count } Leben
    }
group-no-peeking = Alle anderen: nicht spicken!
group-share-round = { $count } teilen sich diese Runde
group-share-win = { $count } teilen sich den Sieg!
group-loses-life = { $name } verliert ein Leben
group-is-out = { $name } ist raus
group-lose-lives = { $count } verlieren ein Leben
group-beats = schlägt
group-beats-nobody = schlägt niemanden

## Aids

aids-title = Billardhilfen
aids-short-title = Hilfen
aids-guide = Länge der Zielhilfe
aids-guide-choice =
    { $guide ->
        [off] Keine
        [long] Lang
       *[short] Kurz
    }
aids-calls = Ansagen
aids-calls-choice =
    { $calls ->
        [never] Nie
        [always] Immer
       *[usual] Wie üblich
    }
aids-start = Vorsprung
aids-start-hint = Jede Stufe ist eine Kugel weniger beim Pool, ein Leben mehr bei Killer und Cutthroat, 7 Punkte beim Snooker oder ein Zehntel der Siegpunkte.
aids-of = { $name } spielt mit: { $aids }.
aids-list = { $others }, { $next }
aids-guide-told =
    { $guide ->
        [off] keine Zielhilfe
       *[long] lange Zielhilfe
    }
aids-calls-told =
    { $calls ->
        [never] keine Ansagen
       *[always] jeder Stoß angesagt
    }
aids-balls =
    { $count ->
        [one] eine Kugel weniger zu versenken
       *[other] { $count } Kugeln weniger zu versenken
    }
aids-spares =
    { $count ->
        [one] eine Kugel, die zurückkommt
       *[other] { $count } Kugeln, die zurückkommen
    }
aids-wild = Sieg mit jeder Kugel ab der { $number }
aids-points =
    { $count ->
        [one] { $count } Punkt Vorsprung
       *[other] { $count } Punkte Vorsprung
    }
aids-lives = { $count } Leben mehr
aids-were-used = Mit Hilfen gespielt

### Four in a row.

four-drop = { $name }, wirf einen Stein ein
four-how = Tippe auf eine Spalte oder drücke ihre Ziffer.
four-dropped = { $name } hat Spalte { $column } gespielt.
four-disc =
    { $disc ->
        [disc-ring] Ring
       *[disc-star] Stern
    }
four-empty-column = Spalte { $column }, leer
four-column = Spalte { $column }, von unten: { $discs }
four-line = Gewinnreihe von Spalte { $from } bis { $to }
four-hint =
    { $outcome ->
        [won] Spalte { $column } gewinnt, wenn du weiter gut spielst.
        [tied] Spalte { $column } hält das Unentschieden.
       *[lost] Gegen bestes Spiel verlierst du, aber versuch Spalte { $column }.
    }
four-move = Zug { $number }: { $name }, Spalte { $column }
four-turning-point = Zug { $number } entschied: { $name }, Spalte { $column }
four-mistake =
    { $outcome ->
        [tied] Damit war der Sieg weg. { $better }
       *[lost] Damit konnte die Gegenseite gewinnen. { $better }
    }
four-better =
    { $outcome ->
        [won] Spalte { $column } hätte gewonnen.
       *[tied] Spalte { $column } hätte das Unentschieden gehalten.
    }
four-sound =
    { $outcome ->
        [won] Ein guter Zug: Er hält den Sieg.
        [tied] Ein guter Zug: Er hält das Unentschieden.
       *[lost] Gegen bestes Spiel hätte kein Zug mehr geholfen.
    }
four-flawless = Die Siegerseite hat nie einen Fehler gemacht, also war nichts zu retten.
