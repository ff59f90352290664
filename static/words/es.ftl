### Spanish. Made by a language model, and not yet read by a native speaker.

## Before the game has loaded. Each of these stays on one line, with no variants or references.

language-name = Español
language-direction = ltr
language = Idioma
parlour = Parlour
page-title = { $title } · Parlour
page-loading = Preparando la mesa…
page-still-loading = Un momento, el juego aún se está cargando…
mute = Silenciar
saw-title = Piedra, papel, tijera, sierra
saw-short-title = Sierra
home-title = Inicio
evening-title = Velada
standings-title = Posiciones
spock-title = Lagarto Spock
tictactoe-title = Tres en raya
four-title = Cuatro en raya
arena-title = Arena
billiards-title = Billar
saved-title = Datos guardados
saw-tagline = Dos personas, una máquina, tres rondas.
saw-first-name = ¿Cómo se llama quien juega primero?
name-rule = De { $min } a { $max } caracteres.
name-tap = Toca a quien va a jugar
continue = Continuar
guest = Invitado

failure = Parlour no puede funcionar
failure-reload = Recargar
failure-download = No se pudo descargar el juego. Revisa la conexión y recarga la página.
failure-file = Los navegadores no lo abren desde un archivo. Ejecuta scripts/serve o pon esta carpeta en un servidor web.
failure-no-wasm = Necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado (como hace el modo de aislamiento o modo hermético).
failure-damaged = La descarga está dañada o el WebAssembly de este navegador es demasiado antiguo.
failure-no-chance = Este navegador no dio números aleatorios, así que la máquina no puede jugar.
failure-thinking = El ordenador no ha podido pensar. Comprueba la conexión y recarga la página.
failure-stopped = Algo salió mal y el juego se detuvo.
failure-too-old = Este navegador es demasiado antiguo para Parlour
failure-too-old-advice = Necesita Safari 16, Chrome 108, Firefox 121 o una versión posterior. En un iPad o iPhone hace falta iPadOS o iOS 16, uses el navegador que uses.

## Once it has loaded

language-not-loaded = No se pudo descargar ese idioma. Revisa la conexión y vuelve a elegirlo.
number = { $number }
list = { $earlier }, { $next }

# The computer is «la máquina» throughout: «ordenador» and «computadora» are both regional.
stock-name =
    { $stock ->
       *[guest] { guest }
        [second-guest] Invitado 2
        [first-player] Jugador 1
        [second-player] Jugador 2
        [computer] Máquina
        [random] Máquina (al azar)
        [mindreader] Mentalista
        [easy] Máquina (fácil)
        [medium] Máquina (medio)
        [perfect] Máquina (perfecto)
        [expert] Máquina (experto)
    }
stock-repeated = { $name } { $number }

### What every game says.

## The bar

people-title = Personas
room-title = Sala

leave-table = ¿Dejar a { $name } esperando?
leave-table-kept = La partida no ha terminado. La sala sigue abierta, y con «Volver a la partida» regresas aquí.
leave-anyway = Salir igualmente
stay-here = Quedarme

## Buttons

back-to-menu = Menú
back-to-evening = Volver a la velada
cancel = Cancelar
close = Cerrar
delete = Borrar
delete-named = Borrar «{ $name }»
face-to-face = Frente a frente
go = Ir
invite-a-friend = Invitar a alguien
play-again = Jugar otra vez
rename = Renombrar
rename-named = Renombrar a { $name }
rules = Reglas
share = Compartir
show-more = Ver más ({ $shown } de { $total })
start-again = Volver a empezar
keep-playing = Seguir jugando
leave-game = Dejar la partida
try-again = Reintentar
part-not-downloaded = No se ha podido descargar una parte de Parlour. Comprueba la conexión. Si sigue fallando, recarga la página.
undo = Deshacer
turns-versus = vs.
turns-score =
    { $ties ->
        [0] { $x } – { $o }
        [one] { $x } – { $o } (1 empate)
       *[other] { $x } – { $o } ({ $ties } empates)
    }
turns-tie = Empate
working = Pensando
turns-thinking = { $name } está pensando…
turns-hint = Pista
yes-delete = Sí, borrar

goodbye = Adiós
not-now = Eso no se puede hacer en este momento.
percent = { $percent } %

## Menus

menu = Menú
menu-entry = { $number }. { $label }
menu-choice = Opción del menú
menu-hint = O escribe un número del 1 al { $count } y pulsa Enter.
menu-unknown = Eso no está en el menú. Escribe un número del 1 al { $count }.

## Names

name-rule-second = De { $min } a { $max } caracteres, y distinto del primer nombre.
name-empty = Falta el nombre. Escribe uno primero.
name-has-control = Ese nombre contiene un carácter de control. Escríbelo de nuevo en vez de pegarlo.
name-has-override = Ese nombre contiene un carácter oculto que cambia la dirección del texto. Escríbelo de nuevo en vez de pegarlo.
name-invisible = Ese nombre no tiene nada visible. Usa letras, números o símbolos.
name-too-short = Ese nombre es muy corto: tiene { $length } caracteres y necesita { $min }. Añade un apellido o una inicial.
name-as-person = Jugar como { $name } de todos modos
name-too-long = Ese nombre es demasiado largo: caben { $max } caracteres y tiene { $length }. Prueba con un apodo.
name-not-different = Los dos nombres deben ser distintos, y no solo en las mayúsculas.
name-taken = { $name } ya está jugando. { name-not-different }
recent-names = Nombres recientes
name-no-room = Ya hay 200 personas en la casa, así que un nombre nuevo juega como invitado.
everyone = Todos ({ $count })
add-people = Añadir personas

## Links

link = Enlace
copy-link = Copiar enlace
share-link = Compartir enlace…
link-copied = Copiado.
link-not-copied = El navegador no pudo copiarlo. Copia tú el texto seleccionado.
link-part-missing = Le falta la parte «{ $part }», así que puede estar cortado.
link-part-garbled = Su parte «{ $part }» es ilegible.
link-altered = No coincide con su número de control, así que una parte cambió o se perdió.
link-newer = Se creó con una versión más reciente de Parlour.

## Storage

storage-cause =
    { $storage ->
        [blocked] este navegador bloquea el almacenamiento
        [silent] el almacenamiento de este navegador no responde
       *[full] el almacenamiento de este navegador está lleno
    }
# These agree with nothing before them, so that they can follow a subject of any gender or number.
unreadable-cause =
    { $unreadable ->
        [newer] el contenido es de una versión más reciente de Parlour
       *[damaged] el contenido está dañado
    }
session-unreadable = No se pudo reanudar la última partida de esta pestaña: { unreadable-cause }. Empiezas de cero.
session-unsaved = Puedes seguir jugando, pero { storage-cause }: si sales o recargas, esta partida se perderá.
unfinished = Quedó a medias una partida de { $game }.
unfinished-carry-on = Seguir
unfinished-forget = Descartar
new-game-question = ¿Empezar una partida nueva?
new-game-confirm = Sí, nueva partida
new-game-replaces = Una partida nueva reemplaza a la que quedó a medias ({ $game }).
household-unsaved = Las personas y los resultados no se están guardando porque { storage-cause }. Puedes seguir jugando; para conservarlos, descárgalos desde «Datos guardados».
household-unread = No se pueden leer las personas ni los resultados porque el almacenamiento de este navegador no responde. No se ha borrado nada. Puedes seguir jugando: los resultados nuevos quedan a la espera.
household-log-full = El registro llegó a su límite de 100 000 resultados y no admite más. En «Datos guardados», descárgalo todo y luego borra los resultados.
household-details = Datos guardados

game-name =
    { $game ->
       *[saw] Sierra
        [spock] Lagarto Spock
        [tictactoe] Tres en raya
        [fourinarow] Cuatro en raya
        [arena] Arena
        [fairfight] Combate justo
        [draft] Selección
        [eightball] Bola 8
        [nineball] Bola 9
        [tenball] Bola 10
        [straightpool] 14.1 continuo
        [snooker] Snooker
        [sixred] Snooker de 6 rojas
        [threecushion] Tres bandas
        [straightrail] Carambola libre
        [killer] Killer
        [cutthroat] Cutthroat
    }

### What Saw and Lizard Spock share.

weapon-label =
    { $weapon ->
       *[rock] Piedra
        [paper] Papel
        [scissors] Tijera
        [saw] Sierra
        [lizard] Lagarto
        [spock] Spock
    }
weapon-noun =
    { $weapon ->
       *[rock] piedra
        [paper] papel
        [scissors] tijera
        [saw] sierra
        [lizard] lagarto
        [spock] Spock
    }

## Rules

what-beats-what = Qué gana a qué
diagram = Diagrama de qué gana a qué
diagram-caption = Cada flecha apunta a lo que pierde. Dos iguales empatan.

## A round

computer-chose = La máquina eligió { weapon-label }
player-chose = { $name } eligió { weapon-label }
both-chose = Ambos eligieron { weapon-noun }.
round-outcome =
    { $outcome ->
        [won] { $name } gana esta ronda
        [lost] { $name } pierde esta ronda
       *[tied] { $name } empata esta ronda
    }

## The Mind Reader

opponent = Rival
opponent-random = Al azar
opponent-random-hint = Elige por pura suerte.
opponent-reader = Mentalista
opponent-reader-hint = Aprende tus hábitos, pero nunca espía.

reader-too-soon = El Mentalista aún te está conociendo.
reader-outguessed = Has estado despistando al Mentalista, así que no intentó adivinar.
reader-expected = El Mentalista esperaba { weapon-noun } (al { $percent } %).
reader-one-pick = Tiene una sola jugada para los dos, y la eligió pensando en ambos.
reason-times =
    { $count ->
        [one] 1 vez de { $total }
       *[other] { $count } veces de { $total }
    }
reason-favourite = Habías elegido eso en { $count } de tus últimas { $total } rondas.
reason-sequel =
    { $picks ->
        [one] Tras una jugada como la anterior, habías elegido eso { reason-times }.
       *[other] Tras { $picks } jugadas como las anteriores, habías elegido eso { reason-times }.
    }
reason-moment = En momentos así habías elegido eso { reason-times }.
reason-stay = En momentos así habías repetido arma { reason-times }.
reason-stronger = En momentos así habías cambiado a lo que gana a tu jugada anterior { reason-times }.
reason-weaker = En momentos así habías cambiado a lo que pierde con tu jugada anterior { reason-times }.
reason-answer = Eso gana a lo que la máquina suele elegir en momentos así.
reason-mixed = No destacaba ningún hábito, así que siguió pequeñas pistas.
reader-habits = Hábitos
reader-change-later = Puedes cambiar de rival antes de la primera jugada de una partida.
reader-hit-rate = Aciertos: { $right } de { $guesses } ({ $percent } %).
reader-hit-chance = La línea muestra cómo varió ese porcentaje. El azar, en línea de puntos, acierta un { $percent } %.
reader-knows-nothing = El Mentalista no sabe nada de ti.
reader-forget = Olvidar
reader-forget-named = Olvidar a { $name }
reader-forget-question = ¿Hacer que el Mentalista olvide a { $name }?
reader-forget-loss = Empezará a aprender de cero. Se conservan las victorias, las derrotas y los empates.
reader-forget-confirm = Sí, olvidar

habits-of = Hábitos de { $name }
habits-none = Aún no destaca ningún hábito.
habit-cycle = Repites siempre el mismo ciclo: { $weapons }.
habit-cycle-evidence = En las últimas { $rounds } rondas
habit-when =
    { $after ->
       *[anything] En general
        [won] Después de ganar
        [lost] Después de perder
        [tied] Después de empatar
        [rock] Después de piedra
        [paper] Después de papel
        [scissors] Después de tijera
        [saw] Después de sierra
        [lizard] Después de lagarto
        [spock] Después de Spock
    }
habit-rate =
    { $tenths ->
        [one] 1 de cada 10 veces
       *[other] { $tenths } de cada 10 veces
    }
habit-pick = { habit-when }, eliges { weapon-noun } { habit-rate }.
habit-stay = { habit-when }, repites arma { habit-rate }.
habit-switch = { habit-when }, cambias a { weapon-noun } { habit-rate }.
habit-evidence =
    { $total ->
        [one] { $count } de 1 ronda
       *[other] { $count } de { $total } rondas
    }
habit-same = igual

### Rock, Paper, Scissors, Saw.

saw-second-name = ¿Cómo se llama la otra persona?
saw-welcome = ¡Hola, { $name }! ¿Quién juega contigo?

## The menu

saw-menu-lead = ¿Qué hacemos, { $first } y { $second }?
saw-play = Jugar
saw-show-rules = Ver las reglas
saw-show-statistics = Ver las estadísticas
saw-exit = Salir

saw-duel = Batirse en duelo
saw-start-over = Empezar de cero
saw-start-over-question = ¿Empezar de cero con otros jugadores?
saw-start-over-loss = El juego olvidará a { $first } y a { $second }, con todas sus estadísticas.
saw-start-over-confirm = Sí, empezar de cero

## A game

saw-round = Ronda { $number } de { $rounds }
saw-tally = { saw-tally-won }, { saw-tally-lost }, { saw-tally-tied }
saw-tally-won =
    { $won ->
        [one] 1 ganada
       *[other] { $won } ganadas
    }
saw-tally-lost =
    { $lost ->
        [one] 1 perdida
       *[other] { $lost } perdidas
    }
saw-tally-tied =
    { $tied ->
        [one] 1 empate
       *[other] { $tied } empates
    }
saw-choose = { $name }, elige tu arma
saw-no-peeking = ¡No mires, { $name }!
saw-has-chosen = { $name } ya eligió en secreto.
saw-next-round = Siguiente ronda
saw-reason =
    { $winner ->
       *[rock] { $loser ->
           *[scissors] La piedra rompe la tijera.
            [saw] La piedra rompe la sierra.
        }
        [paper] El papel envuelve la piedra.
        [scissors] La tijera corta el papel.
        [saw] { $loser ->
           *[scissors] La sierra corta la tijera.
            [paper] La sierra corta el papel.
        }
    }
saw-game-outcome =
    { $outcome ->
        [won] ¡{ $name } vence a la máquina!
        [lost] La máquina vence a { $name }
       *[tied] { $name } y la máquina empatan
    }

saw-both-win = ¡Ganan { $first } y { $second }!
saw-one-wins = ¡Gana { $name }!
saw-computer-wins = ¡Gana la máquina!
saw-computer-beats = ¡La máquina le gana a { $name }!
saw-all-tie = ¡Empate general!

saw-leave-question = { $first } y { $second }, ¿dejamos esta partida?
saw-leave-loss = Las rondas ya vistas cuentan, pero una partida sin terminar no.

## The rules

saw-rules = Reglas del juego
saw-victories =
    { $weapon ->
       *[rock] La piedra rompe la tijera y la sierra.
        [paper] El papel envuelve la piedra.
        [scissors] La tijera corta el papel.
        [saw] La sierra corta la tijera y el papel.
    }
saw-defeats =
    { $weapon ->
       *[rock] Pierde contra el papel.
        [paper] Pierde contra la tijera y la sierra.
        [scissors] Pierde contra la piedra y la sierra.
        [saw] Pierde contra la piedra.
    }
saw-how-to-play = Cómo se juega
saw-how-to-play-text = En cada ronda, { $first } elige un arma en secreto y luego elige { $second }: toca una o pulsa del 1 al 4. La máquina elige una sola al azar y la usa contra los dos. Cada cual juega contra la máquina, no contra la otra persona. Antes de la primera jugada de una partida puedes cambiarla por el Mentalista, que aprende tus hábitos de las rondas ya jugadas.
saw-winning-a-round = Cómo ganar una ronda
saw-winning-a-round-text = Ganas la ronda si tu arma vence a la de la máquina. Dos iguales empatan. Las armas son desiguales a propósito.
saw-winning-a-game = Cómo ganar una partida
saw-winning-a-game-text = Una partida tiene siempre tres rondas. Si ganas más de las que pierdes, es tuya; si son las mismas, hay empate. Si sales antes, las rondas cuentan, pero la partida no.
saw-winning-the-title = Cómo ganar el título
saw-winning-the-title-text = El título es para quien haya ganado más partidas y, en caso de igualdad, para quien haya perdido menos. Si las dos cifras coinciden, hay empate.

## Statistics

saw-statistics = Estadísticas
saw-statistics-lead = { $first } y { $second } contra la máquina
saw-column-name = Nombre
saw-rounds-won = Rondas ganadas
saw-rounds-lost = Rondas perdidas
saw-rounds-tied = Rondas empat.
saw-games-won = Partidas ganadas
saw-games-lost = Partidas perdidas
saw-games-tied = Partidas empat.
saw-champion = El título es para { $name }
saw-no-champion = Empate por el título

saw-thanks = ¡Gracias por jugar, { $first } y { $second }!
saw-final-standings = Posiciones finales
saw-cleared = Los nombres y los marcadores se borran, salvo que lo deshagas ahora.
saw-results-stay = Las personas y sus partidas terminadas siguen en las posiciones.

### Scissors, paper, rock, lizard, Spock.

spock-welcome = Te damos la bienvenida a Tijera, papel, piedra, lagarto, Spock. Escribe tu nombre abajo para cargar tus datos o empezar un progreso nuevo:
spock-carry-on = O sigue como:
spock-save-gone = El progreso de { $name } se renombró o se borró fuera de esta pestaña.
spock-roster-full = No caben más jugadores: el límite es de 1100. Antes, borra alguno en la clasificación.

## Play

spock-total = Victorias: { $won }, derrotas: { $lost }, empates: { $tied }
spock-instructions = Instrucciones
spock-pick-one = Elige una de las cinco armas, { $name }
spock-how = La máquina también elige una. Cada arma gana a dos y pierde contra otras dos.
spock-victories =
    { $weapon ->
       *[rock] La piedra aplasta al lagarto y machaca la tijera.
        [paper] El papel envuelve la piedra y desmiente a Spock.
        [scissors] La tijera corta el papel y decapita al lagarto.
        [lizard] El lagarto envenena a Spock y se come el papel.
        [spock] Spock rompe la tijera y vaporiza la piedra.
    }
spock-reason =
    { $winner ->
       *[rock] { $loser ->
           *[lizard] La piedra aplasta al lagarto.
            [scissors] La piedra machaca la tijera.
        }
        [paper] { $loser ->
           *[rock] El papel envuelve la piedra.
            [spock] El papel desmiente a Spock.
        }
        [scissors] { $loser ->
           *[paper] La tijera corta el papel.
            [lizard] La tijera decapita al lagarto.
        }
        [lizard] { $loser ->
           *[spock] El lagarto envenena a Spock.
            [paper] El lagarto se come el papel.
        }
        [spock] { $loser ->
           *[scissors] Spock rompe la tijera.
            [rock] Spock vaporiza la piedra.
        }
    }
spock-you-picked = Elegiste { weapon-label }.
spock-are-you-sure = ¿Lo confirmas?
spock-yes = Sí
spock-go-back = Volver
spock-pick-again = Elige otra vez, o pulsa Parar para terminar.
spock-confirm-each = Confirmar cada jugada
spock-stop = Parar

spock-type-pick = O escribe tu jugada
spock-type-hint = Bastan las primeras letras.
spock-type-answer-hint = Pulsa Enter para confirmar, o escribe «no».
spock-options = Piedra, Papel, Tijera, Lagarto, Spock o Parar
spock-typed-words =
    { $option ->
       *[rock] piedra, roca
        [paper] papel
        [scissors] tijera, tijeras
        [lizard] lagarto, lagartija
        [spock] spock
        [stop] parar, alto, basta, fin
        [yes] sí, si
        [no] no, volver, atrás, atras
    }
spock-typed-unknown = Esa no es una opción. Escribe { spock-options }.
spock-typed-ambiguous = Eso puede ser más de una opción. Escribe más letras de { spock-options }.
spock-typed-no-answer = Esa no es una opción. Escribe Sí o Volver, o bien { spock-options }.

## Stop

spock-ahead = ¡{ $name } le va ganando a la máquina!
spock-behind = La máquina le va ganando a { $name }
spock-level = { $name } y la máquina van a la par
spock-farewell = Hasta pronto, { $name }
spock-thanks = Gracias por jugar. Tus victorias y derrotas se guardarán con tu nombre para la próxima vez; dale un momento al programa para que guarde y no se pierdan datos.
spock-stopped-saved = { spock-thanks } Ya no hace falta esperar. { spock-saved }
spock-stopped-not-saved = { spock-thanks } Eso es lo que debería ocurrir, pero esta vez falló y esperar no servirá de nada. { spock-not-saved }
spock-saved = Todo guardado. Ya puedes cerrar esta página.
spock-not-saved = Tu total no está guardado en este navegador.
spock-change-player = Cambiar de jugador

## The leaderboard

spock-leaderboard = Clasificación
spock-leaderboard-order = De más a menos victorias
spock-back-to-game = Volver al juego
spock-nobody = Aún no ha jugado nadie.
spock-column-name = Nombre
spock-wins = Victorias
spock-losses = Derrotas
spock-ties = Empates
spock-win-rate = % de victorias
spock-best-streak = Mejor racha
spock-favourite = Arma favorita
spock-change = Editar
spock-no-figure = –

spock-new-name = Nombre nuevo
spock-name-has-save = Ya hay un progreso guardado con ese nombre. Elige otro.
spock-save-missing = El progreso de ese jugador ya no está o no se puede leer.
spock-delete-question = ¿Borrar a { $name }?
spock-delete-loss = Sus victorias, derrotas y empates se perderán para siempre.
spock-delete-whole-loss = { spock-delete-loss } Esas rondas también saldrán de las posiciones.

### Tic-tac-toe. $mark is X or O.

tictactoe-tagline = Gana quien alinea tres.
tictactoe-name = ¿Cómo te llamas?
tictactoe-guest-name = ¿Cómo se llama la otra persona?
tictactoe-guest-lead = ¿Quién juega contigo, { $name }?
tictactoe-welcome = ¡Hola, { $name }!
tictactoe-thanks =
    { $games ->
        [one] ¡Gracias, { $name }! Esta vez terminaste 1 partida.
       *[other] ¡Gracias, { $name }! Esta vez terminaste { $games } partidas.
    }
tictactoe-watched = Las máquinas jugaron { game-count } entre ellas.
game-count =
    { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }

## Email

email-question = ¿Cuál es tu correo electrónico?
email-use = Solo sirve de destinatario en el enlace «Enviarme los resultados», que abre tu propia aplicación de correo. Nunca se guarda ni se envía.
email-skip = Omitir
email-no-at = Una dirección de correo lleva una @, como en ada@example.org. O pulsa Omitir.
email-no-mailbox = Una dirección de correo lleva texto antes de la @.
email-no-domain = Una dirección de correo lleva texto después de la @.
email-too-long = Esa dirección es demasiado larga: puede tener hasta 254 caracteres.
email-no-dot = El dominio de tu correo no tiene ningún punto. ¿Le falta el final?
email-results = Enviarme los resultados
email-subject = Mis resultados de tres en raya
email-played = Partidas jugadas: { $games }
email-latest = Lo más reciente:
email-game =
    { $ending ->
        [X] { $x } (X) le ganó a { $o } (O)
        [O] { $x } (X) perdió contra { $o } (O)
       *[tie] { $x } (X) empató con { $o } (O)
    }

## The menu and the set-up

tictactoe-menu-lead = ¿Qué hacemos, { $name }?
tictactoe-play-computer = Contra la máquina
tictactoe-two-players = Dos jugadores
tictactoe-computers = Máquina contra máquina
tictactoe-exit = Salir

tictactoe-which-mark = ¿X u O, { $name }?
tictactoe-x-first = Empieza X.
tictactoe-guest-mark = Empieza X. { $name } juega con la otra ficha.
tictactoe-play-as = Jugar con { $mark }
tictactoe-level = Nivel de la máquina
tictactoe-level-of = Nivel de { $mark }
tictactoe-easy = Fácil
tictactoe-medium = Medio
tictactoe-perfect = Perfecto
tictactoe-all-recorded = Todas las partidas quedan en el historial.
tictactoe-watch = Ver una partida
tictactoe-run = Simular { $games } partidas
tictactoe-batch-played = { $games } partidas jugadas
tictactoe-results = Resultados
tictactoe-player = Jugador
tictactoe-won = Ganó
tictactoe-lost = Perdió
tictactoe-tied = Empató

## A game

tictactoe-mark-label = { $mark }:{ " " }
turns-numbered-player = Jugador { $number }
tictactoe-place = { $name }, coloca tu { $mark }
tictactoe-wins = ¡Gana { $name } con { $mark }!
tictactoe-how = Toca una casilla o pulsa su número.
tictactoe-took = { $name } ocupó la casilla { $square }.
tictactoe-square = Casilla { $square }, { $mark }
tictactoe-empty-square = Casilla { $square }, vacía
tictactoe-prospect =
    { $outcome ->
        [won] gana
        [lost] pierde
       *[tied] empata
    }
tictactoe-hinted-square = Casilla { $square }, { tictactoe-prospect }
tictactoe-line = Línea ganadora de la casilla { $from } a la { $to }
tictactoe-leave-question = ¿Dejar esta partida?
tictactoe-leave-loss = Una partida sin terminar no se registra.
tictactoe-change-marks = Cambiar fichas
tictactoe-change-level = Cambiar nivel

tictactoe-taken = La casilla { $square } ya está ocupada.
tictactoe-move-after-end = Hay una jugada después del final de la partida.
tictactoe-bad-move = { $problem } Elige otra.
tictactoe-not-a-square = Eso no es una casilla. Pulsa un número del 1 al 9.
tictactoe-computers-turn = Le toca a la máquina.

## The record

record = Historial
record-empty = Termina o importa alguna partida y aparecerá aquí.
record-share = Compartir CSV…
record-download = Descargar CSV
record-import = Importar CSV
record-ending =
    { $ending ->
        [X] Gana X.
        [O] Gana O.
       *[tie] Empate.
    }
record-detail = { record-ending } { $when }
record-replay = Repetición
record-replay-game = Repetición de la partida { $number }
record-delete-game = Borrar la partida { $number }
record-delete-all = Borrar todo
record-delete-question = ¿Borrar esta partida?
record-delete-all-question = ¿Borrar todo el historial ({ game-count })?
record-delete-loss = Esto no se puede deshacer.
record-delete-game-loss = Partida { $number }: { $x } (X) contra { $o } (O). { record-ending } { record-delete-loss }
record-delete-dated-game-loss = Partida { $number }: { $x } (X) contra { $o } (O), { $when }. { record-ending } { record-delete-loss }
record-deleted = Borrado.
record-cause = el historial superaría su límite de 20 000 partidas. Descárgalo y luego borra algunas
record-full = Las partidas nuevas no se guardarán: { record-cause }.
record-not-saved = No se guardó: { record-cause }.
record-waiting =
    { $games ->
        [one] 1 partida de tres en raya espera a que haya espacio en el historial. Se incluye en el CSV, pero no en la copia de seguridad, y se perderá si esta página se cierra antes.
       *[other] { $games } partidas de tres en raya esperan a que haya espacio en el historial. Se incluyen en el CSV, pero no en la copia de seguridad, y se perderán si esta página se cierra antes.
    }
record-download-waiting =
    { $games ->
        [one] Descargar solo esta partida
       *[other] Descargar solo estas partidas
    }

replay-start = Repetición de { $moves } jugadas
replay-move = Jugada { $number } de { $moves }: { $mark } en la casilla { $square }.
replay-last-move = { replay-move } { record-ending }
replay-previous = Jugada anterior
replay-next = Jugada siguiente

## Importing

import-refused = { $problem } No se importó nada.
import-no-room = No se importó nada porque { record-cause }.
import-done =
    { $games ->
        [one] Se importó { game-count }.
       *[other] Se importaron { game-count }.
    }
import-known = Ya en el historial: { game-count }.
import-updated =
    { $games ->
        [one] Se actualizó { game-count } con los datos del archivo.
       *[other] Se actualizaron { game-count } con los datos del archivo.
    }
import-kept =
    { $games ->
        [one] { game-count } es distinta en el archivo y se queda como estaba.
       *[other] { game-count } son distintas en el archivo y se quedan como estaban.
    }
import-repeated =
    { $games ->
        [one] { game-count } se repite en el archivo con el mismo identificador y cuenta una sola vez.
       *[other] { game-count } se repiten en el archivo con el mismo identificador y cuentan una sola vez.
    }
import-renumbered = Con identificador nuevo, porque otra partida tenía el suyo: { game-count }.
import-doubts = Con fecha dudosa: { game-count }.
import-unused-columns =
    { $count ->
        [one] No se usó esta columna: { $columns }.
       *[other] No se usaron estas columnas: { $columns }.
    }
import-many-unused-columns = No se usaron estas columnas, entre otras: { $columns }.
import-titled-column = «{ $title }»
import-untitled-column = columna { $number } (sin título)
import-title-rows =
    { $rows ->
        [one] Se omitió 1 fila anterior al encabezado.
       *[other] Se omitieron { $rows } filas anteriores al encabezado.
    }
import-zone = En un archivo importado, una hora sin zona horaria se toma como UTC.
import = Importar
import-undecided = Aún no se ha importado nada.
import-files = Proceden de { $files } archivos.
import-check-files = Hay archivos que revisar
import-file-skipped = Se omite: { $problem }
import-file-bad-rows =
    { $rows ->
        [one] Se omite 1 fila.
       *[other] Se omiten { $rows } filas.
    }
import-differences =
    { $games ->
        [one] 1 partida no coincide con el historial
       *[other] { $games } partidas no coinciden con el historial
    }
import-bad-rows =
    { $rows ->
        [one] 1 fila no se puede importar
       *[other] { $rows } filas no se pueden importar
    }
import-waiting = Aún no se ha importado nada. Sigue sin lo que falla o corrige el archivo.
import-the-rest = Importar el resto ({ game-count })
import-problems = Qué falla

difference-game = Partida { $number }
difference-id = Las dos tienen el identificador { $id }
difference-in-record = En el historial
difference-in-file = En el archivo
difference-label = Diferencia:{ " " }
difference-moves = X ocupó { $x }. O ocupó { $o }.
difference-moves-of = { $mark }: { $squares }
difference-no-date = Sin fecha
difference-no-mode = Sin modo
difference-for-all = Para todas ({ game-count })
difference-for-one = Para la partida { $number }
difference-keep = Conservar
difference-add = Añadir
difference-update = Actualizar
difference-will-keep = La partida del historial se queda como está y la del archivo se omite.
difference-will-add = Son dos partidas. La del archivo se añade con un identificador nuevo.
difference-will-update = La partida del historial recibe los cambios del archivo.

csv-no-header = El archivo no tiene una fila de encabezado con las columnas player_1_moves y player_2_moves.
csv-missing-column = Al encabezado le falta la columna { $column }.
csv-repeated-column = El encabezado tiene dos columnas { $column }. Quita una o cámbiale el nombre.
csv-open-quote = Línea { $line }: Aquí se abren unas comillas que nunca se cierran.
csv-too-many-games = El archivo supera el límite de 20 000 partidas.
csv-too-many-columns = La línea { $line } supera el límite de 16 384 columnas.
csv-line = Línea { $line }: { $problem }
csv-not-a-square = «{ $cell }» no es una casilla. Escribe las jugadas con números del 1 al 9, como 5 1 9.
csv-moves-as-date = Parece que una hoja de cálculo convirtió unas jugadas en la fecha «{ $cell }». Escríbelas así: 5 1 9.
csv-out-of-turn =
    { $first ->
        [one] Los jugadores no se alternan: el jugador 1 tiene 1 jugada y el jugador 2 tiene { $second }.
       *[other] Los jugadores no se alternan: el jugador 1 tiene { $first } jugadas y el jugador 2 tiene { $second }.
    }
csv-no-moves = La fila no tiene jugadas.
csv-unfinished = La partida está sin terminar.
csv-wrong-result = El resultado dice «{ $cell }», pero las jugadas dan { $result }.
csv-unknown-mode = «{ $cell }» no es un modo. Escribe single, two-player o computers.
csv-bad-name = Jugador { $player }: { $problem }
csv-too-long =
    { $part ->
       *[id] El identificador tiene más de 64 caracteres.
        [date] La fecha tiene más de 64 caracteres.
    }
csv-too-many-cells = La fila tiene más celdas que el encabezado. Pon entre comillas las celdas que lleven comas.
csv-ambiguous-date = La fecha «{ $cell }» podría empezar por el día o por el mes, así que se deja tal cual.
csv-unclear-year = El año de «{ $cell }» puede leerse de dos maneras, así que la fecha se deja tal cual. Pon primero el año completo, como en 2026-03-14.
csv-unknown-date = Parlour no reconoce «{ $cell }» como fecha, así que se deja tal cual.

## The analysis

analysis = Análisis estadístico
analysis-no-games = Aún no hay datos. Termina una partida o importa algunas al historial.
analysis-no-match = Sin datos: ninguna partida coincide con estos filtros.
analysis-no-data = Sin datos
analysis-seat = Jugador { $number } ({ $mark })
analysis-both-marks = Ambos
analysis-from = Desde
analysis-until = Hasta
analysis-undated = Sin contar, por no tener fecha: { game-count }.
analysis-people = Resultados por persona
analysis-people-scope = Con X y con O en conjunto, en el modo y las fechas elegidos.
analysis-openings-both = Partidas ganadas con cualquier ficha, según la primera casilla de X
analysis-export-people = Personas (CSV)
analysis-export-moves = Jugadas (CSV)
analysis-export-openings = Aperturas (CSV)
analysis-print = Imprimir
analysis-statistic = Medida
analysis-frequency = Frecuencia
analysis-mean = Media
analysis-median = Mediana
analysis-mode = Moda
analysis-name = Nombre
analysis-everyone = Todos
analysis-game-mode = Modo de juego
analysis-all-modes = Todos los modos
analysis-against-computer = Contra la máquina
analysis-skip-computers = Omitir las partidas entre máquinas

analysis-move = Jugada
analysis-nth-move =
    { $number ->
        [1] Primera jugada
        [2] Segunda jugada
        [3] Tercera jugada
        [4] Cuarta jugada
       *[5] Quinta jugada
    }
analysis-overall = En total
analysis-frequencies = Con qué frecuencia se elige cada casilla
analysis-figures = La casilla elegida
analysis-figures-table = Casillas elegidas
analysis-numbering = Las casillas se numeran del 1 al 9, por filas.
analysis-moves-counted = Jugadas contadas
analysis-openings = Porcentaje de victorias por apertura
analysis-openings-table = Partidas que ganó el jugador { $number }, según la primera casilla de X
analysis-out-of = de { $games }

### The Arena.

arena-welcome = Te damos la bienvenida a la Arena
arena-tagline = Pon nombre a dos luchadores, tira los dados y mira qué les depara la suerte.
arena-enter = Entrar en la arena
arena-name-fighter = Pon nombre a tu luchador
arena-name-lead = Escribe un nombre o continúa con el sugerido.
arena-first-name = ¿Cómo se llama el primer luchador?
arena-second-name = ¿Cómo se llama el segundo luchador?
arena-unrolled = ¿De qué están hechos?
arena-roll = Tirar los dados
arena-change-names = Cambiar nombres
arena-rolled = Tus luchadores, aún sin equipo
arena-new-match = Nuevo combate

## Kinds of match

arena-kind = Tipo de combate
arena-next-match = El próximo combate
arena-classic = Clásico
arena-classic-about = Un solo reparto, salga lo que salga.
arena-fair-about = Se reparte hasta que quede igualado y no se haga largo.
arena-draft-about = El equipo se elige por turnos.
arena-a-person = Una persona
arena-who-drafts = ¿Quién elige por { $name }?
arena-handicap = El equipo no bastó para igualarlos, así que { $name } recibe una ventaja de { $bonuses }.
arena-rules-kinds = Tipos de combate
arena-rules-kinds-text = El Clásico usa el reparto de arriba. En el Combate justo se reparte de nuevo hasta que cada lado tenga entre un 35 % y un 65 % de probabilidad, y se suben los atributos si el equipo no basta para igualarlos. En la Selección, cada cual elige seis cosas de una mesa: un arma y cinco objetos. Un objeto maldito va al otro luchador.

draft-pick =
    { $left ->
        [one] { $name }, elige por última vez
       *[other] { $name }, elige algo (te quedan { $left })
    }
draft-is-picking = { $name } está eligiendo…
draft-done = Ya está todo elegido
draft-table = La armería y el saco
draft-taken = (ya elegido)
draft-no-room = no cabe
draft-damage = Daño { arena-rolls }
draft-stalemate = Aún no pueden hacerse daño
draft-rules = Una de tus elecciones es el arma; hasta entonces, la probabilidad se calcula con un hacha. Lo maldito va al otro luchador. Cada casilla indica cuánto cambia tus opciones.

arena-look = Aspecto
arena-look-of = Aspecto de { $name }
arena-look-first = Barba roja
arena-look-second = Coleta
arena-show-dice = Mostrar los dados

## The toolbar and its questions

arena-back = Volver a la arena
arena-gear = Equipo
arena-leave-replay = Cerrar repetición
arena-new-fighters = Otros luchadores
arena-new-fighters-question = ¿Crear otros luchadores?
arena-new-fighters-loss = Se borrarán los atributos actuales y el marcador de la serie.
arena-new-fighters-confirm = Sí, crear otros
arena-adopt-question = ¿Seguir con estos luchadores?
arena-adopt-replaces = Reemplazarán a los tuyos y tu marcador de la serie.
arena-adopt-starts = Empezarán una serie nueva en tu arena.
arena-adopt-confirm = Sí, seguir
arena-share = Compartir este combate
arena-share-purpose = El enlace lo repite golpe a golpe.

## A fighter's card

arena-strength = FUE
arena-constitution = CON
arena-dexterity = DES
arena-charisma = CAR
arena-unknown-score = ?
arena-was = era { $score }
arena-health = Vida
arena-health-of = Vida { $health }
arena-unknown-health = Vida ?

arena-katanas = katanas
arena-broadsword = espada ancha
arena-two-handed-sword = mandoble
arena-axe = hacha
arena-flail = mangual
arena-fists = puños
arena-rolls = { $low }–{ $high }
arena-halved-rolls = a la mitad, { $low }–{ $high }: { $ability } menor que { $needed }
arena-fixed-roll = siempre 1

gear-of = Equipo de { $name }
gear-total-headgear = Cascos: { $count }
gear-total-potions = Pociones: { $count }
gear-total-belts = Cinturones: { $count }
gear-total-footwear = Calzado: { $count }
gear-total-curses = Malditos: { $count }
gear-in-use = En uso
gear-not-used = Sin usar
gear-all-fitted = Lo lleva todo puesto
gear-cursed = maldición
gear-adds = { $ability } +{ $amount }
gear-takes = { $ability } −{ $amount }
gear-no-room = No cabe: ocupa { $needed } y hay lugar para { $free }
gear-has-footwear = Ya lleva calzado
gear-has-headgear = Ya lleva casco

gear-tin-cap = Casco de lata
gear-iron-helm = Yelmo de hierro
gear-great-helm = Gran yelmo
gear-might-potion = Poción de fuerza
gear-vigour-potion = Poción de vigor
gear-speed-potion = Poción de rapidez
gear-charm-potion = Poción de encanto
gear-belt-size =
    { $size ->
        [small] pequeño
       *[medium] mediano
        [large] grande
    }
gear-bear-belt = Cinturón { gear-belt-size } de oso
gear-tiger-belt = Cinturón { gear-belt-size } de tigre
gear-lion-belt = Cinturón { gear-belt-size } de león
gear-badger-belt = Cinturón { gear-belt-size } de tejón
gear-stag-belt = Cinturón { gear-belt-size } de ciervo
gear-fox-belt = Cinturón { gear-belt-size } de zorro
gear-clogs = Zuecos
gear-trail-boots = Botas de viaje
gear-winged-boots = Botas aladas

## The deal

arena-opener = { $name } ataca primero
arena-higher-charisma = Empieza quien tiene más Carisma: { $higher } contra { $lower }.
arena-equal-charisma = Ambos tienen Carisma { $charisma } y, con empate, empieza el primer luchador.
arena-draw = Empate: no pueden hacerse daño
arena-never-hits = { $attacker } nunca podrá alcanzar a { $defender }: el mejor ataque, { $attack }, no supera la peor defensa, { $defence }.
arena-never-wounds = { $attacker } nunca podrá herir a { $defender }: el golpe más fuerte, { $blow }, no supera una Constitución de { $armour }.
arena-chance = Probabilidad de ganar
arena-first-chance = Probabilidad de que gane el primer luchador
arena-tiny-chance = <0,1 %
arena-huge-chance = >99,9 %
arena-fight = ¡A luchar!
arena-back-to-fight = Volver al combate

## The fight

arena-turn = Turno { $number }
arena-wins = ¡Gana { $name }!
arena-health-left = { $health } / { $full }
arena-victory = ¡Victoria!
arena-evaded = ¡Esquiva!
arena-blocked = ¡Bloquea!
arena-damage = −{ $damage }
arena-play = Seguir
arena-pause = Pausa
arena-step = Un paso
arena-speed = Ritmo { $factor }×
arena-skip = Ir al final
arena-rematch = Revancha
arena-watch-again = Ver de nuevo

arena-log = Crónica
arena-turns = Turnos
arena-no-blows = Aún no ha habido ningún golpe.
arena-older-turns = Los turnos anteriores al { $number } ya no se muestran.
arena-turn-evaded = { $number }. { $attacker } ataca a { $defender }, que esquiva y sigue con { $health } de vida.
arena-turn-blocked = { $number }. { $attacker } ataca a { $defender }, que bloquea y sigue con { $health } de vida.
arena-turn-wound = { $number }. { $attacker } ataca a { $defender }, que sufre { $damage } de daño y queda con { $health } de vida.
arena-attack-rolls = Ataque: FUE { $strength } + { $attack } contra DES { $dexterity } + { $defence }.
arena-blow-rolls = { arena-attack-rolls } Golpe: FUE { $strength } + { $blow } − CON { $constitution }.

arena-series-score = Marcador de la serie
arena-series = Serie
arena-won = Ganó
arena-lost = Perdió
arena-drawn = Empató

## Links

arena-link-too-new = Este enlace es demasiado nuevo
arena-link-damaged = Este enlace está dañado
arena-link-refused = El enlace no permite repetir el combate. { $problem }
arena-go = Ir a la arena
arena-link-number = Su parte «{ $part }» no es un número válido.
arena-link-abilities = Su parte «{ $part }» no consta de cuatro números del 6 al 18.
arena-link-name = Su parte «{ $part }» no es un nombre válido.

## The rules

arena-rules = Reglas de la Arena
arena-rules-fighters = Luchadores
arena-rules-fighters-text = Hay cuatro atributos: Fuerza (FUE), Constitución (CON), Destreza (DES) y Carisma (CAR). Cada uno suma los tres mejores de cuatro dados, repitiendo los unos: de 6 a 18. El equipo los modifica, pero nunca bajan de 1. La vida es la suma de los cuatro, con el equipo incluido.
arena-rules-gear-text = Cada luchador recibe 20 objetos de un saco nuevo y se pone, por orden de reparto, todo lo que le quepa. Una cuarta parte del saco está maldita: resta en vez de sumar.
arena-rules-headgear = Cascos
arena-rules-headgear-text = De 1 a 3 en CON. Solo uno.
arena-rules-potions = Pociones
arena-rules-potions-text = De 1 a 4 en un atributo. Sin límite.
arena-rules-belts = Cinturones
arena-rules-belts-text = De 1 a 4 en dos atributos. Hay 10 espacios: el pequeño ocupa 1; el mediano, 2; el grande, 4.
arena-rules-footwear = Calzado
arena-rules-footwear-text = De 1 a 3 en DES. Solo un par.
arena-rules-weapons = Armas
arena-rules-weapons-text = Cada luchador saca una al azar de una armería con una o dos de cada tipo.
arena-rules-katanas = Katanas
arena-rules-katanas-text = Dos hojas de 4–6, que se suman.
arena-rules-broadsword = Espada ancha
arena-rules-broadsword-text = 6–10.
arena-rules-two-handed-sword = Mandoble
arena-rules-two-handed-sword-text = 8–12; la mitad, redondeada hacia abajo, con FUE menor que 15.
arena-rules-axe = Hacha
arena-rules-axe-text = 6–10.
arena-rules-flail = Mangual
arena-rules-flail-text = 8–12; la mitad, redondeada hacia abajo, con DES menor que 15.
arena-rules-fists = Puños
arena-rules-fists-text = Siempre 1.
arena-rules-fight = El combate
arena-rules-fight-text = Empieza quien tiene más CAR (si empatan, el primer luchador) y luego se turnan. Un ataque acierta si la FUE más un dado de diez caras supera la DES del defensor más un dado de seis; si no, este lo esquiva. El daño es la FUE más la tirada del arma, menos la CON del defensor: con 0 o menos, el golpe se bloquea. Pierde quien se queda sin vida. Teclas: Enter sigue o pausa, → avanza un paso y Fin va al final.
arena-rules-draws = Empates, probabilidades y revanchas
arena-rules-draws-text = Si ni con las mejores tiradas puede ninguno herir al otro, hay empate antes del primer golpe. Todos los demás combates tienen final. La probabilidad de ganar es exacta y se calcula con estas reglas después de cada turno. La revancha conserva los atributos, restaura la vida y reparte equipo y armas nuevos.

### Saved data, and what the games say about saving.

saves-unreadable =
    { $saves ->
        [one] Un progreso guardado no se puede leer: { unreadable-cause }. Se conserva intacto.
       *[other] { $saves } progresos guardados no se pueden leer. Se conservan intactos.
    }
saves-details = Detalles
task-unstored = No se cambió nada porque { storage-cause }.
task-storing = Guardando…
task-undone = Deshecho.
round-count =
    { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }

## The overview

saved-backup = Copia de seguridad
saved-persistent = Tus datos se quedan en este navegador, que los conservará hasta que borres los datos de navegación. { saved-backup-advice }
saved-evictable = Tus datos se quedan en este navegador. Un navegador puede borrarlos: Safari lo hace tras siete días sin visitas. { saved-backup-advice }
saved-backup-advice = Descarga una copia de seguridad para ponerlos a salvo o llevarlos a otro dispositivo o a una aplicación instalada.
saved-download-everything = Descargar todo
saved-restore = Restaurar desde un archivo
saved-partial = No se puede crear ni restaurar una copia completa porque { storage-cause }. A una descarga hecha ahora le faltarán las personas y los resultados guardados antes.
saved-download-part = Descargar lo que se puede leer
saved-no-backup = Aún no se ha hecho ninguna copia en este dispositivo.
saved-last-backup = Última copia: { $age } ({ $day }).
install-title = Instalar Parlour
install-shares = Una aplicación instalada conserva sus datos y empieza con todo lo que hay aquí.
install = Instalar
install-apart = Una aplicación instalada conserva sus datos. En un iPad o iPhone empieza vacía, así que llévate los tuyos:
install-step-download = Toca «{ saved-download-everything }», arriba.
install-step-add = En el botón Compartir o el menú del navegador, elige «Añadir a pantalla de inicio» o «Instalar».
install-step-restore = Abre Parlour desde su nuevo icono y, en «{ saved-title }», toca «{ saved-restore }».
install-offer = Este navegador puede borrar tus resultados. Instala Parlour para conservarlos.
install-how = Ver cómo
install-later = Más tarde
install-arrived = ¿Ya jugabas en el navegador? Su copia de seguridad trae a todos aquí.
install-bring = Traerlos
saved-games = { game-count } en el historial.
saved-players = Jugadores de Lagarto Spock
saved-share-everything = Compartir todo…
saved-download = Descargar
saved-download-named = Descargar { $name }

saved-family = Personas y resultados
saved-family-counts = Personas: { $people }. Resultados: { $results }. Veladas terminadas: { $evenings }.
saved-tab-only = La copia de seguridad incluye todo esto, la velada en curso, los ajustes y los datos de los juegos que aparecen abajo. No incluye lo que solo se guarda en esta pestaña: la partida en curso, las estadísticas de Sierra y los marcadores actuales de los juegos.
saved-clear-log = Borrar todos los resultados
saved-clear-log-question = ¿Borrar todos los resultados?
saved-clear-log-loss = Se vaciarán las posiciones, las veladas terminadas y los totales de Lagarto Spock. Se conservan las personas y el historial del tres en raya.
saved-cleared-log = Se han borrado todos los resultados.

saved-unreadable = Datos ilegibles
saved-unreadable-promise = Se conservan intactos y se incluyen al descargar todo.
saved-unreadable-why = No se puede leer: { unreadable-cause }.
saved-discard-question = ¿Borrar estos datos ilegibles?
saved-discard-loss = Quizá una versión más reciente de Parlour aún pueda abrirlos. Esto no se puede deshacer.
saved-discard-named-loss = Están guardados como { $key }. { saved-discard-loss }

saved-no-names = No se sugiere ningún nombre.
saved-names-offered = Se sugieren en todos los juegos
saved-forget-names = Olvidar estos nombres
saved-household-unreadable = Los nombres y los ajustes no se pueden leer: { unreadable-cause }. Se conservan intactos.
saved-reset-household = Restablecer nombres y ajustes

offline = Uso sin conexión
offline-preparing = Preparando el uso sin conexión…
offline-ready = Todo listo: todos los juegos funcionan sin conexión.
offline-incomplete = Aún no funciona sin conexión: falló una descarga. Parlour seguirá intentándolo mientras esté abierto.
offline-unavailable = No disponible sin conexión: hace falta una dirección https:// y una ventana que no sea privada.

## Files

file-too-large = El archivo es demasiado grande: el límite es de { $megabytes } MB.
file-empty = El archivo está vacío.
file-not-text = El archivo no es de texto UTF-8. Puede ser una imagen, un archivo comprimido o una hoja de cálculo en su propio formato.
file-not-unicode = La línea { $line } tiene letras en una codificación antigua, que pueden leerse de varias formas. Vuelve a guardar el archivo como UTF-8: en Excel, elige «Guardar como» y luego «CSV UTF-8».
file-unopened = No se pudo abrir el archivo.

backup-refused = { $problem } No se cambió nada.
backup-not-json = El archivo no es una copia de seguridad de Parlour: no es JSON.
backup-broken = El archivo está incompleto o dañado: su JSON no es válido.
backup-foreign = El archivo es JSON, pero no una copia de seguridad de Parlour.
backup-unreadable = No se puede leer la copia de seguridad: { unreadable-cause }.
backup-bad-player = No se puede leer el jugador { $number } de la copia: { unreadable-cause }.
backup-repeated-player = El jugador { $number } de la copia se llama igual que otro anterior.
backup-too-many-players = La copia supera el límite de 1100 jugadores.
backup-bad-games = No se pueden leer las partidas de tres en raya de la copia: { unreadable-cause }.
backup-too-many-games = La copia supera el límite de 20 000 partidas de tres en raya.
backup-bad-family = No se pueden leer las personas ni los resultados de la copia: { unreadable-cause }.
backup-too-many-results = La copia supera el límite de 100 000 resultados.
backup-too-many-values = El archivo tiene más de 2 000 000 valores, el límite de una copia de seguridad.

## Restoring

restore-question = ¿Restaurar esta copia de seguridad?
restore-changes = Qué va a cambiar
restore-who = Quién es quién
restore-who-hint = Cada persona que llega y quién es en este dispositivo. Sus resultados se juntarán.
restore-who-is = ¿Quién es { $name } en este dispositivo?
restore-is = es
restore-somebody-new = Alguien nuevo
restore-was-removed = se quitó aquí
restore-change = Cambiar
restore = Restaurar
restore-nothing = No cambiará nada.
restore-games =
    { $count ->
        [one] 1 partida de tres en raya
       *[other] { $count } partidas de tres en raya
    }
restore-will-add =
    { $count ->
        [one] Se añadirá
       *[other] Se añadirán
    }
restore-games-added = { restore-will-add } { restore-games }.
restore-left-alone =
    { $count ->
        [one] 1 progreso ilegible quedará intacto.
       *[other] { $count } progresos ilegibles quedarán intactos.
    }
restore-people =
    { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }
restore-people-added = { restore-will-add } { restore-people }.
restore-people-removed = Personas que se quitaron en el otro dispositivo y que se quitarán también aquí: { $count }.
restore-people-renamed = El nombre de { restore-people } se cambiará por uno más reciente.
restore-people-left-out =
    { $count ->
        [one] { restore-people } contará como invitada, porque en la casa caben 200.
       *[other] { restore-people } contarán como invitadas, porque en la casa caben 200.
    }
restore-results-added =
    { $count ->
        [one] Se añadirá 1 resultado.
       *[other] Se añadirán { $count } resultados.
    }
restore-results-removed = Resultados que se quitaron en el otro dispositivo y que se quitarán también aquí: { $count }.
restore-rounds-added = Rondas que se sumarán a los totales de Lagarto Spock: { $count }.
restore-evenings-added =
    { $count ->
        [one] Se añadirá 1 velada.
       *[other] Se añadirán { $count } veladas.
    }
restore-settings = Se usarán los ajustes del archivo.
restore-details = Solo cambiarán detalles, como retratos, mejores marcas o el estado de una velada.
restore-revive = Recuperar lo que se quitó aquí
restore-log-full = No se puede restaurar nada: se superaría el límite de 100 000 resultados.

restore-done = Copia restaurada.
restore-done-unchanged = Copia restaurada: no hubo que cambiar nada.
restore-no-room = No se puede restaurar nada porque { record-cause }.
transfer-title = Enviar a otro dispositivo
transfer-first = En el primer dispositivo
transfer-second = En el segundo dispositivo
transfer-about = Los dos dispositivos acabarán con las personas y los resultados de ambos. Cada uno muestra lo que cambiará y pregunta antes.
transfer-show-code = Mostrar un código
transfer-code = Código
transfer-consent = Esto envía todas las personas, resultados y partidas guardadas de aquí al dispositivo que muestra este código.
transfer-send = Enviarlos
transfer-waiting = Escanea o escribe esto en el otro dispositivo
transfer-moving = En camino…
transfer-awaited = Esperando a que el otro dispositivo acepte…
transfer-question = ¿Juntar los dos hogares?
transfer-sends-back = Al aceptar, también se envían al otro dispositivo todas las personas, resultados y partidas guardadas de aquí.
transfer-accept = Aceptar
transfer-accepted = Los dos dispositivos aceptaron
transfer-declined = Se canceló. Ningún dispositivo cambió.
transfer-unknown = Ningún dispositivo muestra ese código en este servidor. Revísalo o muestra uno nuevo.
transfer-broken-off = El otro dispositivo dejó de responder. Aquí no cambió nada y puedes volver a intentarlo.

### Home, people, duels, standings and evenings.

computer-at =
    { $level ->
        [random] Máquina (al azar)
        [mindreader] Mentalista
        [easy] Máquina (fácil)
        [medium] Máquina (medio)
        [perfect] Máquina (perfecto)
        [expert] Máquina (experto)
       *[unrecorded] Máquina (nivel sin registrar)
    }

## Home

home-question = ¿A qué jugamos?
home-who-is-here = ¿Quién está aquí?
home-carry-on = Seguir: { $game }
home-who-plays = ¿Quién juega?
home-which-game = Juego
home-who-with = ¿Con quién juega { $name }?
home-change-player = Cambiar de jugador
home-each-other = Uno contra otro
game-side-by-side = { saw-short-title }: los dos contra la máquina
text-size = Tamaño del texto
text-size-name =
    { $size ->
        [large] Grande
        [largest] Muy grande
       *[usual] Normal
    }
home-about =
    { $game ->
       *[saw] Sierra: dos contra la máquina, o tú a solas.
        [spock] Lagarto Spock: cinco armas, contra la máquina o contra alguien.
        [tictactoe] Tres en raya: gana quien alinea tres.
        [fourinarow] Cuatro en raya: deja caer tus fichas y alinea cuatro.
        [arena] Arena: dos luchadores, equipados por la suerte.
        [billiards] Billar: una partida de bola 8.
    }
read-aloud = Leer en voz alta
read-aloud-no-voice = Este dispositivo no tiene una voz propia en español.

## A duel

the-computer = La máquina
duel-round-won = { $name } gana esta ronda
duel-round-tied = Empate en esta ronda
duel-won = ¡{ $name } gana!
duel-tied = ¡La partida acaba en empate!

## People

people-count =
    { $count ->
        [0] Aún no hay nadie. Añade a quienes juegan aquí.
        [one] Hay 1 persona y caben { $most }. Toca un retrato para cambiarlo.
       *[other] Hay { $count } personas y caben { $most }. Toca un retrato para cambiarlo.
    }
people-add-question = Añadir a una persona
people-add = Añadir
people-back = Volver a Personas
people-results = Resultados
people-new-name = Nombre nuevo
people-is-here = Está aquí
people-portrait = Retrato
people-colour = Color
people-same-as = Es la misma persona que
people-nobody = Nadie más
people-merge = Fusionar
people-merge-question = ¿Fusionar a { $name } con { $into }?
people-merge-loss = { $into } recibirá todos los resultados de { $name } y responderá también a ese nombre. Las partidas entre ambos dejarán de contar.
people-merge-confirm = Sí, fusionar
people-merged = Se ha fusionado a { $name }.
people-remove = Quitar
people-remove-question = ¿Quitar a { $name }?
people-remove-loss = Sus resultados saldrán de las posiciones, y sus rivales conservarán esas partidas como jugadas contra un invitado. También desaparece su progreso de Lagarto Spock.
people-remove-confirm = Sí, quitar
people-removed = Se ha quitado a { $name }.
people-reserved-name = Ese nombre está reservado para los invitados o la máquina. Elige otro.
people-name-taken = Ya hay alguien con ese nombre. Añade una inicial o fusiona a las dos personas.
people-full = No caben más personas: el límite es de 200. Antes, quita o fusiona a alguien.
people-in-evening = Para fusionar o quitar a alguien que participa en la velada, espera a que esta termine.

portrait-name =
    { $portrait ->
       *[portrait-fox] Zorro
        [portrait-owl] Búho
        [portrait-panda] Panda
        [portrait-cat] Gato
        [portrait-frog] Rana
        [portrait-rabbit] Conejo
        [portrait-lion] León
        [portrait-penguin] Pingüino
        [portrait-dog] Perro
        [portrait-pig] Cerdito
        [portrait-bear] Oso
        [portrait-mouse] Ratón
    }
colour-blue = Azul
colour-yellow = Amarillo
colour-red = Rojo
colour-green = Verde
colour-purple = Morado
colour-orange = Naranja
colour-teal = Turquesa
colour-pink = Rosa

## Standings

standings-back = Volver a Posiciones
standings-period = Cuándo
standings-today = Hoy
standings-month = Este mes
standings-all-time = Siempre
standings-game = Juego
standings-all-games = Todos los juegos
standings-reading = Haciendo cuentas…
standings-none = Aún no hay partidas.
standings-with-hints = { $count } con pistas
standings-between-people = Entre personas
standings-against = Contra: { computer-at }
standings-person = Persona
standings-won = Ganó
standings-lost = Perdió
standings-tied = Empató
standings-rating = Elo
standings-rating-rule = Se usa la puntuación Elo, como en el ajedrez: todos empiezan con { $start }, y vencer a alguien más fuerte da más puntos que vencer a alguien más débil. Los encuentros de puro azar no la cambian.
standings-group-rule = Las partidas de tres o más y los dobles cambian la misma puntuación con el método de Weng y Lin. Solo el primer puesto cuenta como victoria.
result-place = Puesto { $place } de { $count }
standings-download = Descargar CSV
standings-share = Compartir CSV…
results-latest = Últimos resultados
result-detail =
    { $outcome ->
        [won] Victoria
        [lost] Derrota
       *[tied] Empate
    } · { $game } · { $when }
result-remove = Quitar: { $result }
result-removed = Se ha quitado el resultado.

career-against-computer = Contra la máquina
career-lead = Victorias menos derrotas
career-streak = Victorias seguidas
career-best-streak = Mejor racha
career-head-to-head = Cara a cara
career-chart = { $measure }, partida a partida: de { $first } a { $last }.

## An evening

evening-plan = Organizar una velada
evening-which-games = ¿Qué juegos?
evening-format = Tipo de velada
evening-round-robin = Liga
evening-knockout = Eliminatoria
evening-round-robin-rule = Juegan todos contra todos. Ganar da 2 puntos y empatar, 1. A igualdad de puntos deciden los encuentros entre esas personas y luego el número de victorias; si aún empatan, comparten el puesto.
evening-knockout-rule = Quien pierde queda fuera. Si hay empate, se juega otra vez. Tras un segundo empate, o si se omite el encuentro, pasa quien salió antes en el sorteo de la velada.
evening-party = Fiesta
evening-party-rule = Todos juegan en cada ronda. El primer puesto da 10 puntos, y los siguientes 8, 6, 5, 4, 3, 2 y 1. La máquina ocupa los sitios libres.
evening-next-group = { $game }, para { $count }
evening-take-back-group = { $game }. Se quitará de la tabla y de las posiciones, y se jugará de nuevo.
evening-needs-players = Elige de 2 a 8 personas.
evening-needs-games = Elige al menos un juego.
evening-matches =
    { $count ->
        [one] 1 encuentro
       *[other] { $count } encuentros
    }
evening-start = Empezar la velada
evening-earlier = Ganadores anteriores

evening-match-number = Encuentro { $number } de { $total }
evening-next = { $game }: { $first } contra { $second }
evening-play = Jugar
evening-skip = Omitir
evening-table = La tabla
evening-points = Puntos
evening-out = Fuera
evening-left = Se fue
evening-take-back = Anular
evening-take-back-question = ¿Anular el último encuentro?
evening-take-back-loss = { evening-next }. Se quitará de la tabla y de las posiciones, y se jugará de nuevo.
evening-take-back-confirm = Sí, anular
evening-join-or-leave = Unirse o salir
evening-full = El máximo es ocho. Para que entre alguien más, otra persona debe salir.
evening-end-now = Terminar ya
evening-play-on = Seguir jugando

evening-remote = { $name } juega desde otro dispositivo de la sala.
evening-at-host = { $name } juega contra la máquina aquí, en este dispositivo.
evening-host-starts = El anfitrión empieza cada partida.
evening-replay = Hubo empate, así que se juega otra vez.
evening-by-the-draw = Nadie ganó el último encuentro, así que lo decidió el sorteo.

evening-unplayed = No se jugó ningún encuentro
evening-won = ¡{ $name } gana la velada!
evening-shared = ¡{ $first } y { $second } comparten el triunfo!
evening-shared-widely = ¡{ $count } personas comparten el triunfo!
evening-finish = Terminar
evening-save-picture = Guardar imagen
evening-share-picture = Compartir imagen…
award-champion = Primer puesto
award-unbeaten = Sin derrotas
award-beat-champion = Ganó al número 1
award-comeback = Remontada
award-streak = { $count } victorias seguidas
award-best-at = Mejor en { $game }
award-runner-up = Segundo puesto
award-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
award-ties =
    { $count ->
        [one] 1 empate
       *[other] { $count } empates
    }
award-matches =
    { $count ->
        [one] Jugó 1 encuentro
       *[other] Jugó { $count } encuentros
    }
award-present = Estuvo aquí
evening-final = La final
evening-last-match = El último encuentro
evening-time-left = Quedan unos { $minutes } min
evening-up-next = Después
evening-winner = Quien gane
evening-bracket = El cuadro
evening-open = Abrir la velada del { $day }
standings-evenings = Veladas ganadas

### Games between devices.

## The ways in

room-host = Crear una sala
room-join = Entrar en una sala
room-watch = Ver una partida
room-offer = O juega en dos dispositivos:
room-no-webrtc = Para jugar entre dispositivos hace falta WebRTC, y este navegador no lo tiene o lo ha desactivado.
room-cannot-connect = Este navegador no puede conectarse
room-loading = Un momento…
room-unresumable = No se puede reanudar la partida en red
room-unresumable-cause = No se puede leer la sala guardada: { unreadable-cause }.

## The form

room-game = Juego
room-code = Código de sala
room-your-name = Tu nombre
room-server = Servidor
room-allow-observers = Permitir espectadores
room-open = Abrir la sala
room-connect = Conectar
room-connecting = Conectando…
room-connecting-again = Aún no hay respuesta. Reintentando…
room-server-slow = El servidor tarda en responder. Seguimos esperando…
room-carry-on-as = Seguir como { $name }
room-occupied = Estás en otra sala
room-leave-for-new = Salir y entrar en la nueva
room-watch-instead = Prefiero mirar
room-play-instead = Prefiero jugar

room-code-length = Un código de sala tiene 10 letras y números, y este tiene { $length }.
room-code-character = Un código de sala solo lleva números y letras de la A a la Z, sin la Ñ ni la U.
room-server-malformed = Escribe la dirección del servidor, como wss://broker.example.org.
room-server-insecure = La dirección del servidor debe empezar por wss://, salvo que sea 127.0.0.1 o localhost.
room-unreachable = No se puede conectar con el servidor. Revisa su dirección y la conexión de este dispositivo.
room-turned-away = El servidor rechazó este dispositivo. Puede que esté lleno o que pida una clave.
room-unknown = Ninguna sala con ese código responde en este servidor. Revisa el código. Si el anfitrión está en otra aplicación, inténtalo cuando vuelva.
room-blocked = La red o el navegador bloquean la conexión con el anfitrión. Prueba con los dos dispositivos en la misma red wifi.
room-blocked-advice = A distancia, prueba con datos móviles en un dispositivo, desactiva la VPN o pide al anfitrión que ponga un relé junto al servidor. Al tres en raya y al cuatro en raya también se puede jugar por enlace, en cualquier red.
room-full = Esa sala ya tiene { $most } jugadores.
room-no-observers = El anfitrión no permite espectadores.
room-crowded = Esa sala ya tiene { $most } espectadores y no caben más.
room-name-taken = El anfitrión ya usa ese nombre. Elige otro.
room-seat-kept = El anfitrión dejó ese puesto donde está.
room-other-is-older = El otro dispositivo tiene una versión anterior de Parlour y debe recargar. Si no basta, cierra Parlour allí, ábrelo de nuevo y crea otro enlace.
room-this-is-older = Este dispositivo tiene una versión anterior de Parlour y debe recargar. No se perderá nada.
room-caller-older = Llama un dispositivo con una versión anterior de Parlour. Debe recargar.
room-caller-newer = Llama un dispositivo con una versión más nueva de Parlour. Este debe recargar.
room-reload = Recargar
room-unproven = El dispositivo que respondió no pudo demostrar que es el correcto. Puede que el servidor esté interfiriendo.
room-not-entered = No se pudo entrar en la sala
room-watch-now = Mirar
room-pick-portrait = Elegir mi retrato
room-tap-yourself = ¿Quién de estos eres?
room-somebody-else = Otra persona
room-claim = { $name } quiere jugar en otro dispositivo.
room-claim-awaited = Esperando el permiso del anfitrión…
room-allow = Permitir
room-play-here = Jugar aquí
room-play-here-as = Jugar aquí como { $name }
room-at-this-device = en este dispositivo
room-at-hosts-device = en el dispositivo del anfitrión
room-at-own-device = en otro dispositivo
room-out-of-reach = sin conexión
room-invite-purpose = Cualquiera que tenga este enlace puede entrar.
relay-title = Relé para redes estrictas
relay-address = Dirección TURN
relay-user = Usuario de TURN
relay-password = Contraseña de TURN
relay-is-shared = La invitación lleva esta contraseña, así que cualquiera que reciba el enlace podrá usar el relé.
relay-is-in-link = El enlace lleva el relé y su contraseña. El código solo, no.
relay-malformed = Escribe la dirección del relé, como turn:relay.example.org:3478.
relay-no-account = Un relé necesita usuario y contraseña, de hasta 200 caracteres cada uno.
room-broken-off = El anfitrión dejó de responder o envió algo sin sentido.

## Waiting

room-waiting = Esperando al segundo jugador…
room-qr = El enlace como código QR
room-link-purpose = Envía el enlace, deja que lo escaneen o dicta el código.
room-link-only-here = Este enlace solo funciona en este dispositivo. En otro, abre la dirección de red que muestra «scripts/serve --lan», elige «{ $way }» y escribe el código.
room-waiting-unlisted = No hay conexión con el servidor. Reintentando con el mismo código…
room-waiting-host-lost = Se perdió la conexión con el anfitrión. Reintentando…
room-observers-so-far =
    { $count ->
        [one] { $count } espectador por ahora.
       *[other] { $count } espectadores por ahora.
    }
room-quit-waiting = Salir
room-quit-confirm = Sí, salir
room-leave-question = ¿Salir de la sala?
room-leave-as-host = Su código y su enlace dejarán de funcionar.
room-leave-as-observer = La sala seguirá abierta.

## Playing

room-line = Sala { $code }
room-line-watched = Sala { $code } · { $count } mirando
# This can stand in for $name, so those messages avoid «de» and «a» before it.
room-the-host = el anfitrión
room-link-lost = Se perdió la conexión con { $name }.
room-cannot-return = No hay conexión con el servidor, así que { $name } aún no puede volver.
room-server-lost = No hay conexión con el servidor, así que este dispositivo no puede volver a la sala que abrió { $name }. Reintentando…
room-deserted = La sala que abrió { $name } no responde. Volverás a entrar cuando se abra de nuevo.
room-elsewhere = Ahora { $name } está en otra pantalla.
room-aside = Ahora { $name } está en otra aplicación.
room-rematch-awaited = Esperando a que { $name } acepte la revancha.
room-rematch-wanted = { $name } quiere la revancha.
room-unlisted = No hay conexión con el servidor. La partida sigue, pero nadie puede entrar.
room-unsaved = Si recargas, perderás tu lugar: { storage-cause }.
room-leaving-ends-it = La partida terminará para toda la sala.
room-leaving-goes-on = La partida seguirá sin ti.

room-back = Volver a la partida
room-leave = Salir de la sala
room-leave-confirm = Sí, salir

## Another game

room-another-game = Otro juego
room-suggest = Propón otro juego:
room-proposed = { $name } propone { $game }.
room-proposed-for = { $name } propone { $game }: { $first } y { $second }.
room-proposed-group = { $name } propone { $game }, para { $count }.
room-for-two = Para dos
room-no-mind-reader = En una sala, el Mentalista solo juega contra grupos.
room-proposal-awaited = Esperando a que { $name } acepte cambiar a { $game }.
room-agree = ¡A jugar!
room-decline = Ahora no
room-declined = { $name } dice que ahora no.

## Reactions

room-say = Decir
room-say-title = Di algo
room-says = { $name }: «{ $reaction }»
reaction-hello = ¡Hola!
reaction-well-played = Bien jugado
reaction-wow = ¡Guau!
reaction-oops = ¡Uy!
reaction-one-moment = Un momento
reaction-thanks = Gracias por la partida

## The end

room-goodbye = ¡Adiós!
room-never-revealed = El dispositivo que usa { $name } nunca reveló su jugada sellada, así que esa partida no cuenta.
room-over = La partida ha terminado
room-left = Has salido de la sala.
room-quit = Se fue { $name }.
room-gone = No hubo conexión con { $name } durante doce horas.
room-replaced = La sala pasó a una copia de esta pestaña.

### Saw, Lizard Spock, tic-tac-toe and the Arena between two devices.

remote-who = ¿Quién eres?
remote-side-by-side = Los dos contra la máquina
remote-settings = Conexión
remote-choosing = Están eligiendo un juego…

remote-waiting-for = Esperando a { $name }…
remote-is-picking = { $name } está eligiendo…
remote-has-picked = { $name } ya eligió.
remote-locked-in = Jugada sellada
remote-own-pick = Tu jugada: { $pick }
remote-rolling = Los dos dispositivos están tirando los dados…
remote-withheld = El dispositivo de { $name } no ha revelado su jugada sellada. Si no lo hace, esta partida no cuenta.
remote-spoilt = Esta partida no cuenta
remote-cheated = Lo que mostró el dispositivo de { $name } no coincide con lo que había sellado.

## Tic-tac-toe by link

post-title = Jugar por enlace
post-lead = Cada jugada crea un enlace para responder. No hace falta estar en línea a la vez.
post-all = Partidas por enlace
post-invited = { $name } hizo la primera jugada
post-your-move = Te toca
post-their-move = Le toca a tu rival
post-finished = Terminada
post-send = Envía tu jugada
post-send-hint = Tu rival verá esta jugada al abrir el enlace.
post-purpose = Envíalo en cualquier mensaje. Tu rival lo abre y te responde con otro enlace.
post-unchecked = Este navegador no había visto esta partida, así que no puede comprobar las jugadas anteriores.
post-catch-up = ¿Seguir desde este enlace?
post-ahead = Tiene una jugada tuya que no se hizo en este navegador. Si respondiste en otro, como el de una aplicación de chat, puedes seguir.
post-own = Ese es el enlace que creaste tú. Tiene que abrirlo tu rival.
post-repeated = Ese enlace ya se abrió aquí. No ha cambiado nada.
post-stale = Ese enlace es de un momento anterior de la partida. Así está ahora.
post-altered = Ese enlace no encaja con esta partida, así que puede estar alterado. No ha cambiado nada.
post-unknown = Esta dirección nombra una partida, pero no lleva sus jugadas. Pide a tu rival el enlace de «{ post-send }».
post-damaged = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo.
post-newer = Este enlace es de una versión más reciente de Parlour. Recarga y vuelve a abrirlo.

### Billiards.

billiards-practice = Práctica

## The ways in and out

billiards-new-game-title = Nueva partida
billiards-new-game = Nueva partida
billiards-quit = Salir
billiards-quit-question = ¿Salir del billar?
billiards-quit-confirm = Sí, salir
billiards-stay = No, volver
billiards-leaving-loss = La partida en curso terminará y se borrará su marcador.
concede-question = ¿Te rindes?
concede-confirm = Sí, me rindo
concede-loss = La partida será para tu rival.
billiards-goodbye = ¡Adiós!
billiards-thanks = Gracias por jugar. La mesa ya está recogida.

## The options

billiards-first-player = Primer jugador
billiards-second-player = Segundo jugador
billiards-name-question = ¿Cómo te llamas?
billiards-back-to-options = Volver a las opciones
billiards-first-seat = Primero: persona o máquina
billiards-second-seat = Segundo: persona o máquina
billiards-person = Persona
billiards-level =
    { $level ->
        [easy] Fácil
        [medium] Medio
       *[expert] Experto
    }
billiards-table = Mesa
billiards-feet = { $feet } pies
billiards-who-breaks = Quién saca
billiards-race =
    { $unit ->
        [frame] Frames para ganar
        [game] Partidas para ganar
       *[rack] Partidas para ganar
    }
billiards-later-breaks = Siguientes saques
billiards-alternate = Alternos
billiards-winner = Quien gana
billiards-call-every-shot = Anunciar cada tiro
billiards-three-ball-break = Regla de tres bolas en el saque
billiards-target = Puntos para ganar
billiards-practise = Mesa y bolas
billiards-start = Colocar las bolas

## The commentary

turn-shooting = { $name } tira…
turn-won = Gana { $name }
turn-thinking = { $name } está pensando…
turn-to-break = Saca { $name }
turn-to-choose = Elige { $name }
turn-to-shoot = Turno de { $name }
told-choice = { $name } eligió «{ $choice }».
told-shot = Tiró { $name }. { $ruling }
told-out = { $ruling } { $name } queda fuera.
told-missed = { $name } falló.
told-conceded = { $name } se rindió.
told-cue-ball-back = { $ruling } La blanca vuelve a la mesa.

advice-key-held = Suelta para tirar o pulsa Esc para cancelar.
advice-pulled = Suelta para tirar o vuelve arriba para cancelar.
advice-held = Baja para dar fuerza. Si sueltas aquí, se cancela.
advice-skip = Toca la mesa para ir al final.
advice-wrong-ball = Bola equivocada: { ball-name }. Apunta a otra.
advice-called = Anuncio: la { ball-name } a la { pocket-name }.
advice-called-in-hand = Bola en mano. { advice-called }
advice-safety = Anuncio: defensa.
advice-push-out = Anuncio: push out.
advice-practice = Arrastra cualquier bola. Baja el mango para tirar.
advice-break = Arrastra para apuntar. Baja el mango para tirar.
advice-in-the-d = Bola en mano: arrástrala dentro de la D.
advice-nominated = Color elegido: la { ball-name }. Apunta a otro para cambiar.
advice-free-ball = Bola libre: apunta a cualquiera. Elegida: la { ball-name }.
advice-touching = Bola en contacto: tira alejándote de la { ball-name }.
advice-red-first = Toca primero la roja.
advice-equalise = Contrasalida: una entrada para igualar. Toca primero la roja.
advice-in-hand = Bola en mano: arrastra la blanca adonde quieras.
advice-in-hand-behind = Bola en mano: arrástrala detrás de la línea.

## The scoreboard and the series

billiards-fouls =
    { $count ->
        [one] { $count } falta
       *[other] { $count } faltas
    }
billiards-racks-of = { $racks } de { $race }
billiards-balls-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
billiards-group-left =
    { $group ->
        [solids] { $count ->
            [one] { $count } lisa
           *[other] { $count } lisas
        }
       *[stripes] { $count ->
            [one] { $count } rayada
           *[other] { $count } rayadas
        }
    }
outlook-break = Tacada { $points }
outlook-left =
    { $points ->
        [one] Queda { $points }
       *[other] Quedan { $points }
    }
outlook-snookers =
    { $count ->
        [one] Necesita { $count } snooker
       *[other] Necesita { $count } snookers
    }
outlook-goal = A { $points }
outlook-run = Tacada { $points }
outlook-inning = Entrada { $inning }
outlook-last-inning = Última entrada
outlook-averages = Promedio { $first } – { $second }
series-title = La serie
series-standing =
    { $race ->
        [one] { $game }, a { $race } { series-unit }. Este encuentro va { $first }–{ $second }.
       *[other] { $game }, a { $race } { series-units }. Este encuentro va { $first }–{ $second }.
    }
series-unit =
    { $unit ->
        [frame] frame
        [game] partida
       *[rack] partida
    }
series-units =
    { $unit ->
        [frame] frames
        [game] partidas
       *[rack] partidas
    }
series-player = Jugador
series-shots = Tiros
series-pots = Bolas metidas
series-fouls = Faltas
series-racks =
    { $unit ->
        [frame] Frames ganados
        [game] Partidas ganadas
       *[rack] Partidas ganadas
    }
series-races = Encuentros ganados
result-game = ¡Gana { $name }!
result-partners = ¡Ganan { $first } y { $second }!
result-race = ¡{ $name } gana el encuentro!
result-rack =
    { $unit ->
        [frame] ¡{ $name } gana el frame!
        [game] ¡{ $name } gana la partida!
       *[rack] ¡{ $name } gana la partida!
    }
result-points =
    { $unit ->
        [frame] Terminó { $won }–{ $lost }. La mayor tacada fue de { $best }.
       *[game] Terminó { $won }–{ $lost }. La mayor tacada fue de { $best }.
    }
result-standing = El encuentro va { $won }–{ $lost } y gana quien llegue a { $race }.
result-rematch = Revancha

## The tools

tool-3d = Vista 3D
tool-guide = Guía
tool-spin = Efecto
tool-numbers = Valores
tool-call = Anunciar
tool-set-ups = Jugadas
tool-push-out = Push out
tool-follow = Seguir
tool-concede = Rendirse
tool-series = Serie
tool-replay = Repetir
tool-power = Fuerza
tool-fine-aim = Afinar
back-to-table = Volver a la mesa

## The sheets

sheet-done = Listo
sheet-raise-cue = Elevar el taco
sheet-no-spin = Sin efecto
sheet-strike = Tirar
sheet-ball-to-place = Bola que colocar
sheet-place-ball = Coloca la { ball-name }
sheet-place-hint = Centímetros desde la banda izquierda y desde la de cabecera, como 50 40.
sheet-place = Colocar
sheet-safety = Jugar una defensa
sheet-called-ball = Bola anunciada
sheet-called-pocket = Tronera anunciada
sheet-call-hint = O toca una tronera en la mesa.
sheet-add-ball = Añadir la { ball-name }
sheet-set-ups-hint = Arrastra una bola fuera de la mesa para quitarla, y tócala aquí para añadirla.

dial-direction = Dirección (°)
dial-power = Fuerza (m/s)
dial-side = Punta a la derecha
dial-height = Punta arriba
dial-elevation = Elevación (°)

set-up-draw = Retroceso
set-up-follow = Corrido
set-up-masse = Massé
set-up-jump = Salto
set-up-rack = Todas las bolas

## The picture

picture = La mesa de billar
guide-ignores-spin = La guía no tiene en cuenta el efecto.
cushions-met =
    { $count ->
        [one] { $count } banda
       *[other] { $count } bandas
    }
picture-no-webgl = No se puede dibujar la mesa porque este navegador no tiene WebGL 2 o lo ha desactivado. Los demás juegos no lo necesitan.
picture-paused = El navegador ha pausado la imagen. Si no vuelve, recarga la página: tu partida se conserva.

## Replays

shot-replaying = Repitiendo el tiro…
shot-values = { dial-direction }: { $direction } · { dial-power }: { $power } · { dial-side }: { $side } · { dial-height }: { $height } · { dial-elevation }: { $elevation }
shot-slow-motion = Cámara lenta
shot-to-table = A la mesa
shot-share = Compartir este tiro
shot-share-purpose = El enlace lo repite tal cual.
shot-link-damaged = Este enlace no se puede reproducir
shot-link-cause = { $cause } Pide el enlace de nuevo.
shot-go-to-table = Ir a la mesa
link-unplayable = Su tiro no se puede jugar. { $why }

## The rules

rules-eight-groups = Un jugador lleva las lisas, de la 1 a la 7, y el otro las rayadas, de la 9 a la 15. La primera bola que entra después del saque decide el reparto.
rules-eight-turn = Toca primero una de tus bolas. Si entra alguna tuya, vuelves a tirar.
rules-eight-end = Cuando no te quede ninguna, anuncia una tronera y mete allí la 8 para ganar. Pierdes si la 8 entra antes de tiempo, con falta o en otra tronera, o si sale de la mesa.
rules-nine-turn = Toca primero la bola de número más bajo. Si entra cualquier bola, vuelves a tirar. Para ganar, mete la 9 con un tiro válido, en cualquier momento.
rules-nine-push-out = Justo después del saque puedes hacer un push out: mandas la blanca adonde quieras y tu rival elige quién tira.
rules-nine-fouls = Con tres faltas seguidas se pierde la partida.
rules-nine-three-balls = En el saque, tres bolas en total deben entrar o cruzar la línea de cabecera. Si no, tu rival elige quién tira.
rules-ten-turn = Anuncia bola y tronera, y toca primero la bola de número más bajo. Si cumples el anuncio, vuelves a tirar. Si solo entra otra bola, tu rival elige quién tira.
rules-ten-end = Gana quien mete la 10 cuando es la última bola y tal como la anunció. En cualquier otro caso, vuelve a su punto.
rules-straight-turn = Anuncia cualquier bola y su tronera. Si cumples el anuncio, sumas un punto por cada bola que entre y vuelves a tirar. Si no, esas bolas vuelven a la mesa. Gana quien llegue primero a { $target }.
rules-straight-racks = Cuando queda una bola, las otras catorce vuelven al triángulo. Métela de modo que la blanca lo abra, y tu tacada continúa.
rules-straight-break = En el saque hay que cumplir el anuncio o llevar a banda la blanca y otras dos bolas. Si no, pierdes 2 puntos y tu rival puede pedir que lo repitas.
rules-straight-fouls = Pierdes 1 punto si metes la blanca, si echas una bola fuera de la mesa, si no tocas ninguna o si, tras el contacto, ninguna entra ni llega a banda. La tercera falta seguida cuesta 15 más, y debes sacar con un triángulo nuevo.
rules-snooker-turn = Mete una roja, que vale 1, luego una de color y luego otra roja. El color al que apuntas es el que eliges. Las de color vuelven a su punto; las rojas se quedan dentro.
rules-snooker-colours = La amarilla vale 2; la verde, 3; la marrón, 4; la azul, 5; la rosa, 6; y la negra, 7. Tras la última roja y su color, mételas en ese orden.
rules-snooker-end = Cuando ya no queda la negra, gana quien tenga más puntos. Si hay empate, la negra vuelve a su punto. Puedes rendirte en tu turno.
rules-snooker-fouls = Es falta no tocar la bola en juego, tocar o meter otra, meter la blanca, saltar una bola o empujar una que esté pegada a la blanca. Tu rival suma el valor de la bola en juego o el de la implicada, 4 como mínimo, y elige quién tira.
rules-snooker-free-ball = Si una falta te deja en snooker, tienes bola libre: cualquiera cuenta como la bola en juego.
rules-snooker-miss = No tocar la bola en juego es además un «miss», salvo que alguien necesite snookers o sea imposible tocarla. Tu rival puede pedir que se repongan las bolas. Al tercer «miss» con una bola totalmente a la vista se pierde el frame.
rules-three-cushion = Un jugador lleva la blanca y el otro la amarilla. Toca las otras dos bolas con la tuya, dando en tres bandas antes de la segunda, para sumar una carambola y volver a tirar.
rules-straight-rail = Un jugador lleva la blanca y el otro la amarilla. Toca las otras dos bolas con la tuya para sumar una carambola y volver a tirar.
rules-carom-opening = En la posición de salida, tira directo a la roja.
rules-carom-end = La partida es a { $target }. Si llega primero quien hizo la salida, su rival tiene una entrada más para igualar y, si lo logra, se juega a una carambola más.
rules-carom-fouls = Una falta solo te quita el turno. Es falta echar una bola fuera de la mesa o tirar contra una bola o banda a la que esté pegada la tuya.
rules-three-cushion-frozen = Si tu bola queda pegada a otra, puedes pedir que se coloquen en sus puntos.
rules-straight-rail-frozen = Si tu bola queda pegada a otra, sigues desde la posición de salida. Con las dos bolas en un rincón, tu segundo tiro debe sacar una de allí.
rules-practice-freedom = No hay turnos ni faltas. Arrastra cualquier bola adonde quieras, o fuera de la mesa. La guía muestra adónde irá cada una.
rules-practice-set-ups = Cada jugada viene con un tiro que funciona: lleva el taco hasta la marca y suelta.
rules-fouls-title = Faltas
rules-fouls = Es falta meter la blanca, echar una bola fuera de la mesa, no tocar ninguna o tocar primero una equivocada, o que tras el contacto ninguna entre ni llegue a banda.
rules-in-hand = Tu rival tiene bola en mano y puede arrastrar la blanca adonde quiera.
rules-killer = Cada cual tiene tres vidas y un tiro por turno a cualquier bola. Si no entra ninguna, pierde una vida. La negra devuelve una vida perdida, hasta tres veces. Gana la última persona con vida.
rules-killer-racks = Un saque sin meter nada no cuesta vida, y quien sacó tira otra vez. Si la mesa queda vacía, se colocan de nuevo las bolas y saca el siguiente.
rules-killer-fouls = Meter la blanca, echar una bola de la mesa o no tocar ninguna cuesta una vida, entre lo que entre. La blanca perdida se juega desde detrás de la línea de cabecera.
rules-cutthroat = Cada cual tiene un grupo de bolas, que aparece junto a su nombre. Toca primero una bola ajena, y sigue mientras entre alguna. Sin bolas propias quedas fuera. Gana quien conserve la última en la mesa.
rules-cutthroat-fouls = Tras una falta vuelven las bolas ajenas que hayan entrado, y una más de cada rival, aunque ya estuviera fuera. La blanca perdida se juega desde detrás de la línea de cabecera.
rules-doubles =
    { $way ->
        [alternate-shots] La pareja comparte bando y se alterna en cada tiro, acierte o no.
       *[by-turns] La pareja comparte bando y se alterna por turnos enteros. Quien debe volver a la mesa tira en persona.
    }
rules-breaks-title = Saques y anuncios
rules-breaks = Saca desde detrás de la línea de cabecera. Mete una bola o lleva cuatro a banda. En bola 8, tras un saque no válido, el rival elige cómo seguir.
rules-calls = El anuncio cambia según apuntas, y su tronera se ilumina. Toca otra tronera para cambiarlo. Si se anuncia cada tiro, solo conservas el turno al meter lo anunciado.
rules-shooting-title = Cómo tirar
rules-shooting = Arrastra sobre la mesa para apuntar y gira la rueda para afinar al milímetro. Baja el mango dorado y suéltalo para tirar. Vuelve a subirlo si cambias de idea.
rules-zoom = Pellizca la mesa para acercarla y muévela con dos dedos. Con el siguiente tiro vuelve a verse entera.
rules-spin = En «Efecto», golpea abajo para retroceder y arriba para seguir adelante; eleva el taco para curvar o saltar.
rules-keys-title = Teclas
rules-keys-aim = ← y → apuntan: poco a poco con Mayús, a grandes pasos con Q y E. ↑ y ↓ ajustan la fuerza. W, A, S y D mueven la punta. R eleva el taco y F lo baja.
rules-keys-places = Las letras son las de un teclado QWERTY. En otro, usa las teclas que estén en el mismo lugar.
rules-keys-strike = Mantén pulsado Espacio y suelta para tirar. Esc lo cancela o salta al final del tiro. En «Valores» puedes escribir cada cifra y colocar una bola.

### The billiards referee. It names no player, so that a screen can put the names beside it.

# Every ball and every pocket is feminine, so «la» can go before any of them.
ball-name =
    { $ball ->
        [0] blanca
        [red] roja
        [yellow] amarilla
        [green] verde
        [brown] marrón
        [blue] azul
        [pink] rosa
        [black] negra
       *[other] bola { $ball }
    }
pocket-name =
    { $pocket ->
        [lit] tronera iluminada
        [head-left] tronera izquierda de cabecera
        [head-right] tronera derecha de cabecera
        [side-left] tronera central izquierda
        [side-right] tronera central derecha
        [foot-left] tronera izquierda del fondo
       *[foot-right] tronera derecha del fondo
    }

ruling = { $what } { $then }

## Legal shots

play-potted = Entró la { ball-name }.
play-potted-several = Entraron la { $others } y la { ball-name }.
ball-list = { $others }, la { $next }
play-took-group =
    { $group ->
        [solids] Esa bola le asigna las lisas.
       *[stripes] Esa bola le asigna las rayadas.
    }
play-missed = No entró ninguna bola.
play-opponents-ball = Solo entraron bolas del rival.
play-not-as-called = La bola anunciada no entró en la tronera anunciada.
play-safety = Fue una defensa.
play-push-out = Fue un push out.
play-eight-on-break = La bola 8 entró en el saque.
points-count =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
play-scored = Suma { points-count }.
play-soft-break = Menos de tres bolas entraron o cruzaron la línea de cabecera.
# The cue ball is «la blanca», but «la bola jugadora» where it may be carom's yellow.
play-no-carom = La bola jugadora no tocó las otras dos.
play-too-few-cushions = Tocó las dos bolas, pero con { $count } de las tres bandas.
turn-goes-on = Conserva el turno.
turn-passes = Cambia el turno.
turn-spared = No se pierde ninguna vida.
turn-life-back = ¡Eso devuelve una vida!
penalty-life = Eso cuesta una vida.
penalty-balls-back = Cada rival recupera una bola.
turn-last-inning = Objetivo alcanzado. Su rival tiene una última entrada para igualar.
turn-one-more-point = Empate: el objetivo sube un punto y cambia el turno.

## Fouls

foul-cause =
    { $foul ->
        [scratch] entró la blanca
        [off-table] la { ball-name } salió de la mesa
        [no-contact] no se tocó ninguna bola
        [wrong-ball] se tocó primero la { ball-name }, que no correspondía
        [behind-head-string] la blanca tocó una bola antes de cruzar la línea de cabecera
        [weak-break] el saque no metió ninguna bola ni llevó cuatro a banda
        [bad-opening] el saque no llevó a banda la blanca y otras dos bolas
        [wrong-pot] entró la { ball-name }, que no era la bola en juego
        [two-at-once] se tocó la { ball-name } a la vez que la bola en juego
        [push] se tiró contra la { ball-name }, que estaba pegada a la bola jugadora
        [jump] la blanca saltó por encima de una bola
        [behind-free-ball] quedó un snooker detrás de la bola libre
        [into-cushion] se tiró contra la banda a la que estaba pegada la bola jugadora
        [not-red-first] el tiro de salida no fue directo a la roja
        [cornered] el segundo tiro dejó las dos bolas en el rincón
       *[no-rail] ninguna bola entró ni llegó a banda tras el contacto
    }
foul = Falta: { foul-cause }.
penalty-in-hand = El rival tiene bola en mano.
penalty-last-warning = El rival tiene bola en mano. Van dos faltas seguidas, y con la tercera se pierde.
penalty-behind-head-string = El rival tiene bola en mano detrás de la línea de cabecera.
penalty-points = El rival suma { points-count }.
penalty-miss = Es un «miss», y el rival suma { points-count }.
penalty-deduction = Eso resta { points-count }.

## Choices

question-illegal-break = El rival puede seguir así, o pedir un nuevo saque y elegir quién lo hace.
question-eight-on-break = Quien sacó puede seguir con la bola 8 en su punto o sacar de nuevo.
question-foul-on-break = El rival puede seguir así o tomar bola en mano detrás de la línea de cabecera.
question-push-out = El rival puede tirar o devolver el turno.
offer-hand-back = Tira o devuelve el turno.
offer-bad-opening = Sigue así o haz que tu rival saque de nuevo.
offer-miss = Tira, devuelve el turno o pide reponer las bolas para que se repita el tiro.
offer-respotted-black = Hay empate. La negra vuelve a su punto y elige quien ganó el sorteo.
offer-frozen = Tu bola está pegada a otra. Tira alejándote de ella o pide que se coloquen en sus puntos.
choice-spot = Bolas a sus puntos
choice-put-back = Reponer las bolas
choice-play-on = Seguir así
choice-take-in-hand = Tomar bola en mano
choice-hand-back = Devolver el turno
choice-rerack = Sacar de nuevo
choice-rerack-for-opponent = Nuevo saque del rival

## The end of a rack

rack-won = Partida ganada: la { ball-name } entró con un tiro válido.
loss-early-eight = Partida perdida: la bola 8 entró antes de completar el grupo.
loss-eight-on-foul = Partida perdida: la bola 8 entró con falta, porque { foul-cause }.
loss-uncalled-eight = Partida perdida: la bola 8 entró en la { pocket-name }, que no era la anunciada.
loss-eight-off-table = Partida perdida: la bola 8 salió de la mesa.
loss-third-foul = Partida perdida: { foul-cause }, y es la tercera falta seguida.
loss-third-miss = Frame perdido: fue el tercer «miss» con una bola totalmente a la vista.

## What is refused

refused-over = La partida ha terminado.
refused-must-choose = Primero elige cómo seguir.
refused-not-offered = Esa opción no está disponible.
refused-not-in-hand = La { ball-name } no está en mano.
refused-cue-ball-needed = La bola jugadora debe quedarse en la mesa.
refused-off-the-cloth = La bola debe quedar sobre el paño, sin invadir bandas ni troneras.
refused-occupied = La { ball-name } estorba.
refused-past-head-string = La blanca debe estar detrás de la línea de cabecera.
refused-outside-the-d = La blanca debe estar dentro de la D.
refused-unsuited = Esa mesa o esa puntuación no sirve para este juego.
refused-must-call = Primero anuncia una bola y una tronera.
refused-cannot-call = Ahora no se puede anunciar la { ball-name }.
refused-no-safety = Solo se puede anunciar una defensa después del saque y cuando se anuncia cada tiro.
refused-no-push-out = El push out solo se permite justo después de un saque sin falta en bola 9.
refused-impossible = Esa posición no puede darse en este tipo de juego.
refused-race = Un encuentro se juega a 1, 2, 3, 5 o 7 partidas.
refused-only-in-practice = Eso solo vale en el modo Práctica.
refused-nothing-to-undo = No hay nada que deshacer.
refused-not-now = Eso no se puede hacer ahora.

typed-not-a-number = Eso no es un número. Escribe uno como 2 o 0,25.
typed-direction = La dirección debe estar entre -360° y 360°.
typed-not-a-place = Escribe dos números separados por un espacio, como 50 40.

stroke-not-finite = Uno de los valores del tiro no es un número finito.
stroke-speed = La velocidad del taco debe estar entre 0,01 y 9 m/s.
stroke-elevation = La elevación del taco debe estar entre 0° y 90°.
stroke-miscue = Eso sería una pifia: la punta debe dar a medio radio del centro como máximo.

shot-no-cue-ball = La bola jugadora no está en la mesa.
shot-too-many = Hay más de 22 bolas.
shot-repeated = La { ball-name } aparece dos veces.
shot-not-finite = La posición, la velocidad o el efecto de la { ball-name } no es un número finito.
shot-too-wild = La { ball-name } va demasiado rápida o demasiado alta.
shot-outside = La { ball-name } no está en la mesa ni por encima de ella.
shot-in-cushion = La { ball-name } invade una banda.
shot-overlap = La { ball-name } se superpone a la { $other }.
shot-unsettled = Las bolas nunca se detuvieron.

### The billiards coach.

## Show me

tool-coach = Consejo
coach-no-shot = Desde aquí no hay ningún tiro que mostrar.
coach-set-cue = Preparar el taco
coach-figures = Apuntando como hasta ahora, te saldría { $percent } de cada 100 veces.
coach-no-figures = Tras unos cuantos tiros tuyos, el entrenador te dirá tu probabilidad.
coach-needs-both = Entre personas, las dos deben aceptar al entrenador. Una partida con pistas figura como tal en las posiciones.
coach-needs-all = Todos deben aceptar al entrenador. Una partida con pistas figura como tal en las posiciones.
coach-allow = { $name } lo acepta
coach-waits-for = { $name } podrá aceptarlo en su turno.
advice-coach-asked = Tu rival quiere usar el entrenador. Puedes aceptarlo en «Consejo».

why-break = Saca fuerte desde aquí: así es más probable meter una bola y quedar con tiro.
why-pot =
    { $manner ->
       *[direct] Mete la { ball-name } en la { pocket-name }
        [bank] Mete la { ball-name } por banda en la { pocket-name }
        [kick] Toca banda primero para meter la { ball-name } en la { pocket-name }
        [jump] Salta para meter la { ball-name } en la { pocket-name }
        [masse] Curva el tiro para meter la { ball-name } en la { pocket-name }
        [combination] Juega una combinación para meter la { ball-name } en la { pocket-name }
    }
why-wins = { $pot }: con eso ganas.
why-frees = { $pot }: de paso liberas la { ball-name }.
why-next = { $pot }: así quedas en posición para la { ball-name }.
why-stay = { $pot }: así conservas el turno.
why-spares = { $pot }, y así salvas una vida.
why-carom =
    { $count ->
        [0] Ve de la { ball-name } directo a la otra bola: es lo más seguro.
        [one] Juega sobre la { ball-name } y a una banda: es lo más seguro.
       *[other] Juega sobre la { ball-name } y a { $count } bandas: es lo más seguro.
    }
why-snooker = Juega una defensa: así tu rival no tendrá ninguna bola a la vista.
why-safety = Juega una defensa: así tu rival no tendrá ninguna bola fácil.
why-hit = No hay ningún tiro bueno, así que asegúrate de no cometer falta.
why-push-out = Haz un push out: cualquier otro tiro desde aquí da más ventaja a tu rival.

## Review

review-title = Repaso
review-ahead = Quién iba ganando
review-chart =
    { $shots ->
        [one] Gráfico de quién iba ganando tras 1 tiro
       *[other] Gráfico de quién iba ganando a lo largo de { $shots } tiros
    }
review-nothing = Ningún tiro salió caro. Bien jugado.
review-shot = Tiro { $number }: le restó a { $name } cerca de un { $cost } % de probabilidad de ganar
review-played = El tiro que se jugó
review-better = Un tiro mejor
review-try = Probar desde aquí
fault-no-hit = El tiro no tocó ninguna bola.
fault-wrong-ball = Bola equivocada: había otra mejor.
fault-too-thin = Demasiado fina: toma más bola.
fault-too-thick = Demasiado llena: toma menos bola.
fault-too-hard = Demasiado fuerte.
fault-too-soft = Demasiado suave.
fault-spin = La bola y la fuerza eran las correctas, pero hacía falta otro efecto.

## Drills

drills-title = Ejercicios
drills-scoring = Cumplir el objetivo da 50 puntos, y dejar tu bola en el círculo, hasta 50 más.
drills-choose-pupil = Toca a quien va a jugar para guardar sus récords.
drills-add-pupil = Elige un ejercicio. Añade personas para guardar sus récords.
drill-best = Récord { $best }
drill-score = Consigues { $score } de 100.
drill-score-and-best = { drill-score } Tu récord es { $best }.
drill-score-helped = { drill-score } Con la solución a la vista no cuenta como récord.
drill-again = Otra vez
drill-next = Siguiente
drill-back = Volver
goal-pot =
    { $manner ->
       *[direct] Mete la bola y quédate en el círculo.
        [bank] Mete la 1 por banda y quédate en el círculo.
        [kick] Toca banda y luego la 1, mete una bola y quédate en el círculo.
        [jump] Salta para meter la 1 y quédate en el círculo.
        [masse] Curva el tiro para meter la 1 y quédate en el círculo.
        [combination] Mete otra bola con la 1 y quédate en el círculo.
    }
goal-hide = Toca la 1, déjala tapada y quédate en el círculo.
goal-carom = Haz la carambola y quédate en el círculo.
drill-name =
    { $drill ->
       *[daily] El tiro del día
        [straight] Un tiro recto
        [side-pocket] A la tronera central
        [stop] La bola parada
        [long-stop] Bola parada de lejos
        [follow] Corrido
        [draw] Retroceso
        [long-draw] Retroceso largo
        [gentle-cut] Un corte leve
        [half-ball] El ángulo natural
        [thin-cut] Un corte fino
        [along-the-rail] Junto a la banda
        [stun] El ángulo recto
        [one-rail] Posición con una banda
        [running-side] Efecto a la derecha
        [check-side] Efecto a la izquierda
        [combination] Una combinación
        [cross-bank] Doblete a lo ancho
        [long-bank] Doblete a lo largo
        [kick] Banda primero
        [roll-behind] Rodar y esconderse
        [stop-behind] Parar y esconderse
        [jump] Un salto
        [masse] Un massé
        [blue] Snooker: la azul
        [black] Snooker: la negra
        [long-red] Snooker: una roja lejana
        [natural-carom] Carambola: la natural
        [opening] Tres bandas: la salida
        [round-the-table] Tres bandas: la vuelta a la mesa
    }
drill-teaching =
    { $drill ->
       *[daily] { $task }
        [straight] { $task } Apunta el centro de la blanca al centro de la 1 y tira suave.
        [side-pocket] { $task } La tronera central es más ancha de frente, y golpear abajo evita que la blanca caiga en ella.
        [stop] { $task } Golpea un poco abajo para que la blanca llegue a la 1 deslizándose y se pare en seco.
        [long-stop] { $task } El paño va gastando el retroceso: cuanto más lejos esté la bola, más abajo o más fuerte debes golpear.
        [follow] { $task } Golpea arriba y la blanca seguirá rodando tras el contacto.
        [draw] { $task } Golpea lo más abajo que puedas y la blanca volverá hacia ti.
        [long-draw] { $task } Desde más lejos, el retroceso necesita más fuerza para durar hasta el contacto.
        [gentle-cut] { $task } Pon la bola fantasma en la línea que sale de la tronera y pasa por la 1.
        [half-ball] { $task } Si la blanca llega rodando y toma media bola, se desvía un tercio de ángulo recto.
        [thin-cut] { $task } Un contacto fino transmite poca velocidad: tira con firmeza y cuenta con que la blanca correrá.
        [along-the-rail] { $task } Tira suave: una bola lenta entra aunque roce la banda.
        [stun] { $task } Si la blanca llega deslizándose, sale en ángulo recto respecto a la bola que golpea.
        [one-rail] { $task } Elige el ángulo con la punta del taco y la distancia con la fuerza.
        [running-side] { $task } El efecto lateral cambia el ángulo de salida de la banda y desvía un poco la blanca hacia el otro lado.
        [check-side] { $task } El mismo tiro con el efecto opuesto manda la blanca a un lugar muy distinto.
        [combination] { $task } Apunta la 1 a la 2 como si la 1 fuera la blanca.
        [cross-bank] { $task } Apunta al reflejo de la tronera en la banda y recuerda que la fuerza cierra el ángulo.
        [long-bank] { $task } A esta distancia, un error pequeño se agranda, así que usa «Afinar».
        [kick] { $task } Imagina que la banda es un espejo y apunta al reflejo de la 1.
        [roll-behind] { $task } Si no hay ninguna fácil de meter, manda una bola hacia un lado y esconde la otra.
        [stop-behind] { $task } La bola parada es la defensa más segura, porque solo tienes que calcular una bola.
        [jump] { $task } Eleva el taco a media altura y golpea con firmeza justo debajo del centro.
        [masse] { $task } Eleva el taco casi en vertical, apunta hacia fuera y golpea abajo, del lado hacia el que quieres curvar.
        [blue] { $task } Las troneras de snooker son estrechas, así que apunta justo al centro.
        [black] { $task } Llega a la negra con la blanca deslizándose: saldrá de lado, de vuelta a las rojas.
        [long-red] { $task } No uses efecto lateral en un tiro largo: saca a la blanca de su línea.
        [natural-carom] { $task } Toma media roja con tu bola rodando, y el ángulo natural la llevará a la amarilla.
        [opening] { $task } Toca la roja con efecto a favor y da la vuelta por la banda corta.
        [round-the-table] { $task } El efecto a favor mantiene la velocidad de tu bola de banda en banda.
    }

## Groups

group-title = Tres o más
group-name =
    { $game ->
        [spock] Spock en grupo
        [killer] Killer
        [cutthroat] Cutthroat
        [doubles] Dobles
       *[saw] Sierra en grupo
    }
group-about =
    { $game ->
        [killer] Billar para 2 a 8. Un tiro cada uno: mete una bola o pierde una vida.
        [cutthroat] Billar para 3 o 5. Mete todas las bolas menos las tuyas.
        [doubles] Billar por parejas. Los dos primeros contra los dos siguientes.
       *[hands] Para 3 a 8. Un punto por cada arma a la que gane la tuya.
    }
group-which-way = Cómo se juega
group-way =
    { $way ->
        [five-rounds] 5 rondas
        [seven-rounds] 7 rondas
        [last-standing] Último en pie
        [by-turns] Por turnos
        [alternate-shots] Tiros alternos
       *[three-rounds] 3 rondas
    }
group-against = contra
group-leave-out = Quitar a { $name }
group-needs =
    { $count ->
        [one] Toca a un jugador más.
       *[other] Toca a { $count } jugadores más.
    }
group-ready = Ya sois { $count }.
group-round = Ronda { $number }
group-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
lives-left =
    { $count ->
        [0] Fuera
        [one] { $count } vida
       *[other] { $count } vidas
    }
group-no-peeking = ¡Los demás, no miréis!
group-share-round = { $count } comparten esta ronda
group-share-win = ¡{ $count } comparten la victoria!
group-loses-life = { $name } pierde una vida
group-is-out = { $name } queda fuera
group-lose-lives = { $count } pierden una vida
group-beats = gana a
group-beats-nobody = no gana a nadie

## Aids

aids-title = Ayudas de billar
aids-short-title = Ayudas
aids-guide = Longitud de la guía
aids-guide-choice =
    { $guide ->
        [off] Ninguna
        [long] Larga
       *[short] Corta
    }
aids-calls = Anunciar tiros
aids-calls-choice =
    { $calls ->
        [never] Nunca
        [always] Siempre
       *[usual] Normal
    }
aids-start = Ventaja
aids-start-hint = Cada paso es una bola menos en el pool, una vida más en Killer o Cutthroat, 7 puntos en snooker o una décima parte de los puntos para ganar.
aids-of = { $name } juega con: { $aids }.
aids-list = { $others }, { $next }
aids-guide-told =
    { $guide ->
        [off] sin guía
       *[long] guía larga
    }
aids-calls-told =
    { $calls ->
        [never] sin anunciar
       *[always] anuncia cada tiro
    }
aids-balls =
    { $count ->
        [one] una bola menos que meter
       *[other] { $count } bolas menos que meter
    }
aids-spares =
    { $count ->
        [one] una bola que vuelve
       *[other] { $count } bolas que vuelven
    }
aids-wild = victoria con cualquier bola desde la { $number }
aids-points =
    { $count ->
        [one] { $count } punto de ventaja
       *[other] { $count } puntos de ventaja
    }
aids-lives =
    { $count ->
        [one] { $count } vida más
       *[other] { $count } vidas más
    }
aids-were-used = Se jugó con ayudas

### Four in a row.

four-drop = { $name }, deja caer una ficha
four-how = Toca una columna o pulsa su número.
four-dropped = { $name } jugó en la columna { $column }.
four-disc =
    { $disc ->
        [disc-ring] aro
       *[disc-star] estrella
    }
four-empty-column = Columna { $column }, vacía
four-column = Columna { $column }, desde abajo: { $discs }
four-line = Línea ganadora de la columna { $from } a la { $to }
four-hint =
    { $outcome ->
        [won] La columna { $column } gana, si sigues jugando bien.
        [tied] La columna { $column } asegura el empate.
       *[lost] Contra el mejor juego pierdes, pero prueba la columna { $column }.
    }
four-move = Jugada { $number }: { $name }, columna { $column }
four-turning-point = La jugada { $number } decidió: { $name }, columna { $column }
four-mistake =
    { $outcome ->
        [tied] Así se escapó la victoria. { $better }
       *[lost] Así pudo ganar el rival. { $better }
    }
four-better =
    { $outcome ->
        [won] La columna { $column } habría ganado.
       *[tied] La columna { $column } habría asegurado el empate.
    }
four-sound =
    { $outcome ->
        [won] Buena jugada: mantiene la victoria.
        [tied] Buena jugada: mantiene el empate.
       *[lost] Ninguna jugada servía contra el mejor juego.
    }
four-flawless = Quien ganó no cometió ningún error, así que no había salvación.
