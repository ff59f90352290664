### French. Made by a language model, and not yet read by a native speaker.

## Before the game has loaded. Each of these stays on one line, with no variants or references.

language-name = Français
language-direction = ltr
language = Langue
parlour = Parlour
page-title = { $title } · Parlour
page-loading = On installe la table…
page-still-loading = Un instant, le jeu se charge encore…
mute = Muet
saw-title = Pierre, feuille, ciseaux, scie
saw-short-title = Scie
home-title = Accueil
evening-title = Soirée
standings-title = Classement
spock-title = Lézard Spock
tictactoe-title = Morpion
four-title = Quatre en ligne
arena-title = Arène
billiards-title = Billard
saved-title = Sauvegardes
saw-tagline = Vous deux, un ordinateur, trois manches.
saw-first-name = Comment s’appelle le premier joueur ?
name-rule = De { $min } à { $max } caractères.
name-tap = Touche ton nom
continue = Continuer
guest = Invité

failure = Parlour ne peut pas fonctionner
failure-reload = Recharger
failure-download = Le jeu n’a pas pu être téléchargé. Vérifie la connexion, puis recharge la page.
failure-file = Les navigateurs ne le lancent pas depuis un fichier. Exécute scripts/serve, ou place ce dossier sur un serveur web.
failure-no-wasm = Il lui faut WebAssembly, qui est absent de ce navigateur ou désactivé (comme en mode Isolement).
failure-damaged = Le téléchargement est endommagé, ou le WebAssembly de ce navigateur est trop ancien.
failure-no-chance = Ce navigateur n’a fourni aucun nombre aléatoire : l’ordinateur ne peut pas jouer.
failure-thinking = L’ordinateur n’a pas pu réfléchir. Vérifie la connexion, puis recharge la page.
failure-stopped = Un problème est survenu et le jeu s’est arrêté.
failure-too-old = Ce navigateur est trop ancien pour Parlour
failure-too-old-advice = Il faut au moins Safari 16, Chrome 108 ou Firefox 121. Sur iPad ou iPhone, il faut donc iPadOS ou iOS 16, quel que soit le navigateur.

## Once it has loaded

language-not-loaded = Cette langue n’a pas pu être téléchargée. Vérifie la connexion, puis choisis-la de nouveau.
number = { $number }
list = { $earlier }, { $next }

stock-name =
    { $stock ->
       *[guest] { guest }
        [second-guest] Invité 2
        [first-player] Joueur 1
        [second-player] Joueur 2
        [computer] Ordinateur
        [random] Ordinateur (hasard)
        [mindreader] Télépathe
        [easy] Ordinateur (facile)
        [medium] Ordinateur (moyen)
        [perfect] Ordinateur (parfait)
        [expert] Ordinateur (expert)
    }
stock-repeated = { $name } { $number }

### What every game says.

## The bar

people-title = Personnes
room-title = Salon

leave-table = Faire attendre { $name } ?
leave-table-kept = La partie n’est pas finie. Le salon reste ouvert, et « Retour à la partie » te ramène ici.
leave-anyway = Partir quand même
stay-here = Rester ici

## Buttons

back-to-menu = Menu
back-to-evening = Retour à la soirée
cancel = Annuler
close = Fermer
delete = Supprimer
delete-named = Supprimer { $name }
face-to-face = Face à face
go = OK
invite-a-friend = Inviter un ami
play-again = Rejouer
rename = Renommer
rename-named = Renommer { $name }
rules = Règles
share = Partager
show-more = Voir plus ({ $shown } sur { $total })
start-again = Recommencer
keep-playing = Continuer à jouer
leave-game = Quitter la partie
try-again = Réessayer
part-not-downloaded = Une partie de Parlour n’a pas pu être téléchargée. Vérifie la connexion. Si l’échec persiste, recharge la page.
undo = Annuler
turns-versus = contre
turns-score =
    { $ties ->
        [0] { $x } – { $o }
        [one] { $x } – { $o } ({ $ties } nul)
       *[other] { $x } – { $o } ({ $ties } nuls)
    }
turns-tie = Match nul
working = Réflexion en cours
turns-thinking = { $name } réfléchit…
turns-hint = Indice
yes-delete = Oui, supprimer

goodbye = Au revoir
not-now = Ce n’est pas possible pour l’instant.
percent = { $percent } %

## Menus

menu = Menu
menu-entry = { $number }. { $label }
menu-choice = Choix du menu
menu-hint = Ou tape un nombre de 1 à { $count } et appuie sur Entrée.
menu-unknown = Ce n’est pas au menu. Tape un nombre de 1 à { $count }.

## Names

name-rule-second = De { $min } à { $max } caractères, et différent du premier nom.
name-empty = Le nom est vide. Tape d’abord un nom.
name-has-control = Ce nom contient un caractère de contrôle. Retape-le au lieu de le coller.
name-has-override = Ce nom contient un caractère caché qui force le sens du texte. Retape-le au lieu de le coller.
name-invisible = Ce nom n’a rien de visible. Utilise des lettres, des chiffres ou des symboles.
name-too-short = Ce nom est trop court : il faut au moins { $min } caractères et il en a { $length }. Ajoute un nom de famille ou une initiale.
name-as-person = Jouer quand même sous le nom { $name }
name-too-long = Ce nom est trop long : il faut au plus { $max } caractères et il en a { $length }. Essaie un surnom.
name-not-different = Les deux noms doivent être différents, et pas seulement par les majuscules.
name-taken = { $name } joue déjà. { name-not-different }
recent-names = Noms récents
name-no-room = Le foyer compte déjà ses 200 personnes : un nouveau nom joue donc en invité.
everyone = Voir les { $count }
add-people = Ajouter des personnes

## Links

link = Lien
copy-link = Copier le lien
share-link = Partager le lien…
link-copied = Copié.
link-not-copied = Ce navigateur a refusé de le copier. Copie toi-même le texte sélectionné.
link-part-missing = Il lui manque l’élément « { $part } » : il a peut-être été coupé.
link-part-garbled = Son élément « { $part } » est illisible.
link-altered = Il ne correspond pas à sa clé de contrôle : un morceau a été modifié ou perdu.
link-newer = Il vient d’une version plus récente de Parlour.

## Storage

storage-cause =
    { $storage ->
        [blocked] ce navigateur bloque le stockage
        [silent] le stockage de ce navigateur ne répond pas
       *[full] le stockage de ce navigateur est plein
    }
# "Les données" is the subject, so that the clause fits whatever it is said of.
unreadable-cause =
    { $unreadable ->
        [newer] les données viennent d’une version plus récente de Parlour
       *[damaged] les données sont endommagées
    }
session-unreadable = Impossible de reprendre la dernière partie de cet onglet : { unreadable-cause }. On repart de zéro.
session-unsaved = Tu peux continuer à jouer, mais { storage-cause } : si tu quittes ou recharges la page, cette partie sera perdue.
unfinished = { $game } : une partie n’a pas été terminée.
unfinished-carry-on = Reprendre
unfinished-forget = L’oublier
new-game-question = Commencer une autre partie ?
new-game-confirm = Oui, une autre partie
new-game-replaces = Une nouvelle partie remplace celle qui n’est pas terminée ({ $game }).
household-unsaved = Les personnes et les résultats ne sont pas enregistrés, car { storage-cause }. Tu peux continuer à jouer ; pour les garder, télécharge-les dans Sauvegardes.
household-unread = Impossible de lire les personnes et les résultats, car le stockage de ce navigateur ne répond pas. Rien n’a été supprimé. Tu peux continuer à jouer : les nouveaux résultats attendront.
household-log-full = Le journal a atteint sa limite de 100 000 résultats : les nouveaux n’y sont plus ajoutés. Dans Sauvegardes, télécharge tout, puis supprime les résultats.
household-details = Sauvegardes

game-name =
    { $game ->
       *[saw] Scie
        [spock] Lézard Spock
        [tictactoe] Morpion
        [fourinarow] Quatre en ligne
        [arena] Arène
        [fairfight] À armes égales
        [draft] Draft
        [eightball] Jeu de la 8
        [nineball] Jeu de la 9
        [tenball] Jeu de la 10
        [straightpool] 14/1 continu
        [snooker] Snooker
        [sixred] Snooker à 6 rouges
        [threecushion] Trois bandes
        [straightrail] Partie libre
        [killer] Killer
        [cutthroat] Cutthroat
    }

### What Saw and Lizard Spock share.

weapon-label =
    { $weapon ->
       *[rock] Pierre
        [paper] Feuille
        [scissors] Ciseaux
        [saw] Scie
        [lizard] Lézard
        [spock] Spock
    }
weapon-noun =
    { $weapon ->
       *[rock] la pierre
        [paper] la feuille
        [scissors] les ciseaux
        [saw] la scie
        [lizard] le lézard
        [spock] Spock
    }

## Rules

what-beats-what = Qui bat qui
diagram = Schéma montrant qui bat qui
diagram-caption = Chaque flèche pointe vers le perdant. Même choix : égalité.

## A round

computer-chose = L’ordinateur a choisi { weapon-noun }
player-chose = { $name } a choisi { weapon-noun }
both-chose = Même choix des deux côtés : { weapon-noun }.
round-outcome =
    { $outcome ->
        [won] { $name } gagne la manche
        [lost] { $name } perd la manche
       *[tied] Manche nulle pour { $name }
    }

## The Mind Reader

opponent = Contre
opponent-random = Hasard
opponent-random-hint = Il choisit au hasard.
opponent-reader = Télépathe
opponent-reader-hint = Il apprend tes habitudes, mais ne regarde jamais ton choix.

reader-too-soon = Le Télépathe apprend encore à te connaître.
reader-outguessed = Tu as si bien dérouté le Télépathe qu’il n’a rien prédit.
reader-expected = Le Télépathe attendait { weapon-noun } (à { $percent } %).
reader-one-pick = Il ne joue qu’une arme, et l’a choisie contre vous deux à la fois.
reason-times = { $count } fois sur { $total }
reason-favourite = Tu avais fait ce choix { $count } fois sur tes { $total } dernières manches.
reason-sequel =
    { $picks ->
        [one] Cette arme avait suivi ton dernier choix { reason-times }.
       *[other] Cette arme avait suivi tes { $picks } derniers choix { reason-times }.
    }
reason-moment = En pareil cas, tu avais fait ce choix { reason-times }.
reason-stay = En pareil cas, tu avais gardé ton arme { reason-times }.
reason-stronger = En pareil cas, tu avais pris ce qui bat ton dernier choix { reason-times }.
reason-weaker = En pareil cas, tu avais pris ce qui perd contre ton dernier choix { reason-times }.
reason-answer = Cette arme bat ce que l’ordinateur choisit souvent en pareil cas.
reason-mixed = Aucune habitude ne ressortait : il s’est fié à de petits indices.
reader-habits = Habitudes
reader-change-later = On peut changer d’adversaire avant le premier choix d’une partie.
reader-hit-rate = Il a vu juste { $right } fois sur { $guesses } ({ $percent } %).
reader-hit-chance = La courbe suit ce taux au fil du jeu. Le hasard, en pointillé, donne { $percent } %.
reader-knows-nothing = Le Télépathe ne sait rien de toi.
reader-forget = Oublier
reader-forget-named = Oublier { $name }
reader-forget-question = Le Télépathe doit-il oublier { $name } ?
reader-forget-loss = Il réapprendra tout. Les victoires, les défaites et les nuls sont conservés.
reader-forget-confirm = Oui, oublier

# Here and elsewhere, "de" and "que" are kept away from a name, which might need an elision.
habits-of = { $name } : ses habitudes
habits-none = Aucune habitude ne ressort pour l’instant.
habit-cycle = Tu tournes en rond : { $weapons }.
habit-cycle-evidence = Depuis { $rounds } manches
habit-when =
    { $after ->
       *[anything] En général
        [won] Après une victoire
        [lost] Après une défaite
        [tied] Après un nul
        [rock] Après la pierre
        [paper] Après la feuille
        [scissors] Après les ciseaux
        [saw] Après la scie
        [lizard] Après le lézard
        [spock] Après Spock
    }
habit-rate = { $tenths } fois sur 10
habit-pick = { habit-when }, tu choisis { weapon-noun } { habit-rate }.
habit-stay = { habit-when }, tu gardes la même arme { habit-rate }.
habit-switch = { habit-when }, tu changes pour { weapon-noun } { habit-rate }.
habit-evidence =
    { $count ->
        [one] { $count } manche sur { $total }
       *[other] { $count } manches sur { $total }
    }
habit-same = idem

### Rock, Paper, Scissors, Saw.

saw-second-name = Comment s’appelle le second joueur ?
saw-welcome = Bienvenue, { $name } ! Qui joue avec toi ?

## The menu

saw-menu-lead = Que voulez-vous faire, { $first } et { $second } ?
saw-play = Jouer
saw-show-rules = Voir les règles
saw-show-statistics = Voir les statistiques
saw-exit = Quitter

saw-duel = Jouer en duel
saw-start-over = Recommencer
saw-start-over-question = Repartir de zéro avec d’autres joueurs ?
saw-start-over-loss = Le jeu oubliera { $first } et { $second }, ainsi que toutes leurs statistiques.
saw-start-over-confirm = Oui, repartir de zéro

## A game

saw-round = Manche { $number } sur { $rounds }
saw-tally =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }, { $tied ->
        [one] { $tied } nulle
       *[other] { $tied } nulles
    }
saw-choose = { $name }, choisis ton arme
saw-no-peeking = On ne regarde pas, { $name } !
saw-has-chosen = { $name } a choisi en secret.
saw-next-round = Manche suivante
saw-reason =
    { $winner ->
       *[rock] { $loser ->
           *[scissors] La pierre casse les ciseaux.
            [saw] La pierre casse la scie.
        }
        [paper] La feuille enveloppe la pierre.
        [scissors] Les ciseaux coupent la feuille.
        [saw] { $loser ->
           *[scissors] La scie tranche les ciseaux.
            [paper] La scie tranche la feuille.
        }
    }
saw-game-outcome =
    { $outcome ->
        [won] { $name } bat l’ordinateur !
        [lost] L’ordinateur bat { $name }
       *[tied] Match nul entre { $name } et l’ordinateur
    }

saw-both-win = { $first } et { $second } gagnent !
saw-one-wins = { $name } gagne !
saw-computer-wins = L’ordinateur gagne !
saw-computer-beats = L’ordinateur bat { $name } !
saw-all-tie = Match nul pour tout le monde !

saw-leave-question = Vous quittez la partie, { $first } et { $second } ?
saw-leave-loss = Les manches déjà dévoilées comptent, mais pas la partie inachevée.

## The rules

saw-rules = Règles du jeu
saw-victories =
    { $weapon ->
       *[rock] La pierre casse les ciseaux et la scie.
        [paper] La feuille enveloppe la pierre.
        [scissors] Les ciseaux coupent la feuille.
        [saw] La scie tranche les ciseaux et la feuille.
    }
saw-defeats =
    { $weapon ->
       *[rock] Elle perd contre la feuille.
        [paper] Elle perd contre les ciseaux et la scie.
        [scissors] Ils perdent contre la pierre et la scie.
        [saw] Elle perd contre la pierre.
    }
saw-how-to-play = Comment jouer
saw-how-to-play-text = À chaque manche, { $first } choisit une arme en secret, puis { $second } fait de même : touchez-en une, ou appuyez sur une touche de 1 à 4. L’ordinateur tire une seule arme au hasard et la joue contre vous deux. Chacun de vous affronte l’ordinateur, et non l’autre joueur. Avant le premier choix d’une partie, vous pouvez le remplacer par le Télépathe, qui apprend vos habitudes d’après les manches terminées.
saw-winning-a-round = Gagner une manche
saw-winning-a-round-text = Vous gagnez la manche quand votre arme bat celle de l’ordinateur. Même choix : égalité. Les armes ne se valent pas, et c’est voulu.
saw-winning-a-game = Gagner une partie
saw-winning-a-game-text = Une partie se joue toujours en trois manches. Gagnez-en plus que vous n’en perdez, et elle est à vous ; à égalité, c’est match nul. Si vous partez avant la fin, les manches comptent, mais pas la partie.
saw-winning-the-title = Remporter le titre
saw-winning-the-title-text = Le titre revient à qui a gagné le plus de parties, puis à qui en a perdu le moins. Si rien ne vous départage, il y a égalité.

## Statistics

saw-statistics = Statistiques
saw-statistics-lead = { $first } et { $second } contre l’ordinateur
saw-column-name = Nom
saw-rounds-won = Manches gagnées
saw-rounds-lost = Manches perdues
saw-rounds-tied = Manches nulles
saw-games-won = Parties gagnées
saw-games-lost = Parties perdues
saw-games-tied = Parties nulles
saw-champion = Titre : { $name } l’emporte
saw-no-champion = Titre : égalité

saw-thanks = Merci d’avoir joué, { $first } et { $second } !
saw-final-standings = Classement final
saw-cleared = Vos noms et vos scores sont effacés, sauf si vous annulez maintenant.
saw-results-stay = Les personnes et leurs parties terminées restent au classement.

### Scissors, paper, rock, lizard, Spock.

spock-welcome = Bienvenue dans Pierre, feuille, ciseaux, lézard, Spock ! Écris ton nom ci-dessous pour charger ta sauvegarde ou en créer une :
spock-carry-on = Ou reprends sous le nom :
spock-save-gone = La sauvegarde « { $name } » a été renommée ou supprimée hors de cet onglet.
spock-roster-full = Il n’y a plus de place pour un nouveau joueur : la limite est de 1 100. Supprimes-en d’abord un dans le palmarès.

## Play

spock-total = Victoires : { $won }, défaites : { $lost }, nuls : { $tied }
spock-instructions = Comment jouer
spock-pick-one = Choisis parmi les cinq, { $name }
spock-how = L’ordinateur choisit aussi. Chaque arme en bat deux et perd contre les deux autres.
spock-victories =
    { $weapon ->
       *[rock] La pierre écrase le lézard et les ciseaux.
        [paper] La feuille enveloppe la pierre et réfute Spock.
        [scissors] Les ciseaux coupent la feuille et décapitent le lézard.
        [lizard] Le lézard empoisonne Spock et mange la feuille.
        [spock] Spock casse les ciseaux et vaporise la pierre.
    }
spock-reason =
    { $winner ->
       *[rock] { $loser ->
           *[lizard] La pierre écrase le lézard.
            [scissors] La pierre écrase les ciseaux.
        }
        [paper] { $loser ->
           *[rock] La feuille enveloppe la pierre.
            [spock] La feuille réfute Spock.
        }
        [scissors] { $loser ->
           *[paper] Les ciseaux coupent la feuille.
            [lizard] Les ciseaux décapitent le lézard.
        }
        [lizard] { $loser ->
           *[spock] Le lézard empoisonne Spock.
            [paper] Le lézard mange la feuille.
        }
        [spock] { $loser ->
           *[scissors] Spock casse les ciseaux.
            [rock] Spock vaporise la pierre.
        }
    }
spock-you-picked = Tu as choisi { weapon-noun }.
spock-are-you-sure = Tu confirmes ?
spock-yes = Oui
spock-go-back = Retour
spock-pick-again = Choisis encore, ou touche Stop pour finir.
spock-confirm-each = Confirmer chaque choix
spock-stop = Stop

spock-type-pick = Ou tape ton choix
spock-type-hint = Les premières lettres suffisent.
spock-type-answer-hint = Appuie sur Entrée pour dire oui, ou tape non.
spock-options = Pierre, Feuille, Ciseaux, Lézard, Spock ou Stop
spock-typed-words =
    { $option ->
       *[rock] pierre, caillou
        [paper] feuille, papier
        [scissors] ciseaux
        [lizard] lézard, lezard
        [spock] spock
        [stop] stop, arrêter, arreter
        [yes] oui
        [no] non, retour
    }
spock-typed-unknown = Ce choix n’existe pas. Tape { spock-options }.
spock-typed-ambiguous = Cela peut désigner plusieurs choix. Tape plus de lettres : { spock-options }.
spock-typed-no-answer = Ce choix n’existe pas. Tape Oui ou Retour, ou bien { spock-options }.

## Stop

spock-ahead = { $name } mène contre l’ordinateur !
spock-behind = L’ordinateur mène contre { $name }
spock-level = { $name } est à égalité avec l’ordinateur
spock-farewell = À bientôt, { $name }
spock-thanks = Merci d’avoir joué ! Tes victoires et tes défaites seront enregistrées sous ton nom pour la prochaine fois. Laisse au programme un peu de temps pour le faire, afin de ne rien perdre.
spock-stopped-saved = { spock-thanks } L’attente est déjà finie. { spock-saved }
spock-stopped-not-saved = { spock-thanks } C’est ce qui devrait se passer, mais cette fois l’enregistrement a échoué, et attendre n’y changera rien. { spock-not-saved }
spock-saved = C’est enregistré. Tu peux fermer cette page.
spock-not-saved = Ton total n’est pas enregistré dans ce navigateur.
spock-change-player = Changer de joueur

## The leaderboard

spock-leaderboard = Palmarès
spock-leaderboard-order = Par nombre de victoires
spock-back-to-game = Retour au jeu
spock-nobody = Personne n’a encore joué.
spock-column-name = Nom
spock-wins = Victoires
spock-losses = Défaites
spock-ties = Nuls
spock-win-rate = Réussite
spock-best-streak = Meilleure série
spock-favourite = Choix favori
spock-change = Modifier
spock-no-figure = –

spock-new-name = Nouveau nom
spock-name-has-save = Il y a déjà une sauvegarde à ce nom. Choisis-en un autre.
spock-save-missing = La sauvegarde de ce joueur a disparu ou est illisible.
spock-delete-question = Supprimer { $name } ?
spock-delete-loss = Ses victoires, ses défaites et ses nuls disparaîtront pour de bon.
spock-delete-whole-loss = { spock-delete-loss } Ces manches quittent aussi le classement.

### Tic-tac-toe. $mark is X or O.

tictactoe-tagline = Aligne trois symboles pour gagner.
tictactoe-name = Comment t’appelles-tu ?
tictactoe-guest-name = Comment s’appelle le second joueur ?
tictactoe-guest-lead = Qui joue avec toi, { $name } ?
tictactoe-welcome = Bienvenue, { $name } !
tictactoe-thanks = Merci, { $name } ! Tu as terminé { game-count } cette fois-ci.
tictactoe-watched = Les ordinateurs ont joué { game-count } entre eux.
game-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

## Email

email-question = Quelle est ton adresse e-mail ?
email-use = Elle sert uniquement à remplir le lien « M’envoyer mes résultats », qui ouvre ta propre messagerie. Elle n’est jamais enregistrée ni transmise.
email-skip = Passer
email-no-at = Une adresse e-mail doit contenir un @, comme ada@example.org. Sinon, appuie sur Passer.
email-no-mailbox = Une adresse e-mail doit avoir du texte avant le @.
email-no-domain = Une adresse e-mail doit avoir du texte après le @.
email-too-long = Cette adresse est trop longue : 254 caractères au plus.
email-no-dot = Il n’y a pas de point dans le domaine de ton adresse e-mail. En manque-t-il la fin ?
email-results = M’envoyer mes résultats
email-subject = Mes résultats au morpion
email-played = Parties jouées : { $games }
email-latest = Les plus récentes :
email-game =
    { $ending ->
        [X] { $x } (X) a battu { $o } (O)
        [O] { $x } (X) a perdu contre { $o } (O)
       *[tie] { $x } (X) a fait match nul avec { $o } (O)
    }

## The menu and the set-up

tictactoe-menu-lead = Que veux-tu faire, { $name } ?
tictactoe-play-computer = Affronter l’ordinateur
tictactoe-two-players = Deux joueurs
tictactoe-computers = Ordinateur contre ordinateur
tictactoe-exit = Quitter

tictactoe-which-mark = X ou O, { $name } ?
tictactoe-x-first = X commence.
tictactoe-guest-mark = X commence. { $name } prend l’autre symbole.
tictactoe-play-as = Jouer les { $mark }
tictactoe-level = Niveau de l’ordinateur
tictactoe-level-of = Niveau des { $mark }
tictactoe-easy = Facile
tictactoe-medium = Moyen
tictactoe-perfect = Parfait
tictactoe-all-recorded = Chaque partie est notée dans l’historique.
tictactoe-watch = Regarder une partie
tictactoe-run = Lancer { game-count }
tictactoe-batch-played =
    { $games ->
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    }
tictactoe-results = Résultats
tictactoe-player = Joueur
tictactoe-won = Gagnées
tictactoe-lost = Perdues
tictactoe-tied = Nulles

## A game

tictactoe-mark-label = { $mark } :{ " " }
turns-numbered-player = Joueur { $number }
tictactoe-place = { $name }, place ton { $mark }
tictactoe-wins = { $name } gagne avec les { $mark } !
tictactoe-how = Touche une case, ou tape son chiffre.
tictactoe-took = { $name } a pris la case { $square }.
tictactoe-square = Case { $square }, { $mark }
tictactoe-empty-square = Case { $square }, vide
tictactoe-prospect =
    { $outcome ->
        [won] victoire
        [lost] défaite
       *[tied] nul
    }
tictactoe-hinted-square = Case { $square }, { tictactoe-prospect }
tictactoe-line = Ligne gagnante de la case { $from } à la case { $to }
tictactoe-leave-question = Quitter cette partie ?
tictactoe-leave-loss = Une partie inachevée n’est pas enregistrée.
tictactoe-change-marks = Changer de symbole
tictactoe-change-level = Changer de niveau

tictactoe-taken = La case { $square } est déjà prise.
tictactoe-move-after-end = Un coup est joué après la fin de la partie.
tictactoe-bad-move = { $problem } Choisis-en une autre.
tictactoe-not-a-square = Ce n’est pas une case. Tape un chiffre de 1 à 9.
tictactoe-computers-turn = C’est au tour de l’ordinateur.

## The record

record = Historique
record-empty = Les parties que tu termines ou importes apparaîtront ici.
record-share = Partager le CSV…
record-download = Télécharger le CSV
record-import = Importer un CSV
record-ending =
    { $ending ->
        [X] X gagne.
        [O] O gagne.
       *[tie] Match nul.
    }
record-detail = { record-ending } { $when }
record-replay = Revoir
record-replay-game = Revoir la partie { $number }
record-delete-game = Supprimer la partie { $number }
record-delete-all = Tout supprimer
record-delete-question = Supprimer cette partie ?
record-delete-all-question = Supprimer tout l’historique, soit { game-count } ?
record-delete-loss = C’est définitif.
record-delete-game-loss = Partie { $number } : { $x } (X) contre { $o } (O). { record-ending } La suppression est définitive.
record-delete-dated-game-loss = Partie { $number } : { $x } (X) contre { $o } (O), { $when }. { record-ending } La suppression est définitive.
record-deleted = Suppression faite.
record-cause = l’historique dépasserait sa limite de 20 000 parties. Télécharge-le, puis supprime quelques parties
record-full = Les nouvelles parties ne seront pas enregistrées : { record-cause }.
record-not-saved = Enregistrement impossible : { record-cause }.
record-waiting =
    { $games ->
        [one] { $games } partie de morpion attend une place dans l’historique. Elle figure dans le CSV à télécharger, mais pas dans une copie de secours, et sera perdue si cette page se ferme avant.
       *[other] { $games } parties de morpion attendent une place dans l’historique. Elles figurent dans le CSV à télécharger, mais pas dans une copie de secours, et seront perdues si cette page se ferme avant.
    }
record-download-waiting =
    { $games ->
        [one] Ne télécharger que cette partie
       *[other] Ne télécharger que ces parties
    }

replay-start = Revoir la partie en { $moves } coups
replay-move = Coup { $number } sur { $moves } : { $mark } en case { $square }.
replay-last-move = { replay-move } { record-ending }
replay-previous = Coup précédent
replay-next = Coup suivant

## Importing

import-refused = { $problem } Rien n’a été importé.
import-no-room = Rien n’a été importé, car { record-cause }.
import-done = Import terminé : { game-count }.
import-known = Déjà dans l’historique : { game-count }.
import-updated = Mise à jour d’après le fichier : { game-count }.
import-kept = Version de l’historique conservée, bien que le fichier diffère : { game-count }.
import-repeated = En double dans le fichier sous le même identifiant, un seul exemplaire retenu : { game-count }.
import-renumbered = Nouvel identifiant, l’ancien étant pris par une autre partie : { game-count }.
import-doubts = Date incertaine : { game-count }.
import-unused-columns =
    { $count ->
        [one] Cette colonne n’a pas servi : { $columns }.
       *[other] Ces colonnes n’ont pas servi : { $columns }.
    }
import-many-unused-columns = Ces colonnes, entre autres, n’ont pas servi : { $columns }.
import-titled-column = « { $title } »
import-untitled-column = colonne { $number } (sans titre)
import-title-rows =
    { $rows ->
        [one] { $rows } ligne au-dessus de l’en-tête a été ignorée.
       *[other] { $rows } lignes au-dessus de l’en-tête ont été ignorées.
    }
import-zone = Dans un fichier importé, une heure sans fuseau est lue en UTC.
import = Importer
import-undecided = Rien n’a encore été importé.
import-files = Le tout provient de { $files } fichiers.
import-check-files = Certains fichiers sont à vérifier
import-file-skipped = Fichier écarté. { $problem }
import-file-bad-rows =
    { $rows ->
        [one] { $rows } ligne est écartée.
       *[other] { $rows } lignes sont écartées.
    }
import-differences =
    { $games ->
        [one] { $games } partie diffère de l’historique
       *[other] { $games } parties diffèrent de l’historique
    }
import-bad-rows =
    { $rows ->
        [one] { $rows } ligne ne peut pas être importée
       *[other] { $rows } lignes ne peuvent pas être importées
    }
import-waiting = Rien n’a encore été importé. Continue sans ce qui pose problème, ou corrige le fichier.
import-the-rest = Importer le reste ({ game-count })
import-problems = Ce qui ne va pas

difference-game = Partie { $number }
difference-id = Les deux ont l’identifiant { $id }
difference-in-record = Dans l’historique
difference-in-file = Dans le fichier
difference-label = Différence :{ " " }
difference-moves = X a pris { $x }. O a pris { $o }.
difference-moves-of = { $mark } : { $squares }
difference-no-date = Sans date
difference-no-mode = Sans mode
difference-for-all = Pour l’ensemble ({ game-count })
difference-for-one = Pour la partie { $number }
difference-keep = Garder
difference-add = Ajouter
difference-update = Actualiser
difference-will-keep = La partie de l’historique reste telle quelle, et celle du fichier est écartée.
difference-will-add = Ce sont deux parties. Celle du fichier est ajoutée sous un nouvel identifiant.
difference-will-update = La partie de l’historique reçoit les modifications du fichier.

csv-no-header = Le fichier n’a pas de ligne d’en-tête avec les colonnes player_1_moves et player_2_moves.
csv-missing-column = L’en-tête n’a pas de colonne { $column }.
csv-repeated-column = L’en-tête a deux colonnes { $column }. Supprime ou renomme l’une des deux.
csv-open-quote = Ligne { $line } : un guillemet s’ouvre ici et n’est jamais refermé.
csv-too-many-games = Le fichier dépasse la limite de 20 000 parties.
csv-too-many-columns = La ligne { $line } dépasse la limite de 16 384 colonnes.
csv-line = Ligne { $line } : { $problem }
csv-not-a-square = « { $cell } » n’est pas une case. Écris les coups avec des chiffres de 1 à 9, par exemple 5 1 9.
csv-moves-as-date = « { $cell } » ressemble à des coups qu’un tableur a changés en date. Écris-les ainsi : 5 1 9.
csv-out-of-turn =
    { $first ->
        [one] Les joueurs ne jouent pas à tour de rôle : le joueur 1 a { $first } coup et le joueur 2 en a { $second }.
       *[other] Les joueurs ne jouent pas à tour de rôle : le joueur 1 a { $first } coups et le joueur 2 en a { $second }.
    }
csv-no-moves = La ligne ne contient aucun coup.
csv-unfinished = La partie n’est pas terminée.
csv-wrong-result = Le résultat indique « { $cell } », mais les coups donnent { $result }.
csv-unknown-mode = « { $cell } » n’est pas un mode. Écris single, two-player ou computers.
csv-bad-name = Joueur { $player } : { $problem }
csv-too-long =
    { $part ->
       *[id] L’identifiant dépasse 64 caractères.
        [date] La date dépasse 64 caractères.
    }
csv-too-many-cells = La ligne a plus de cellules que l’en-tête. Mets entre guillemets toute cellule qui contient des virgules.
csv-ambiguous-date = La date « { $cell } » peut commencer par le jour ou par le mois : elle est gardée telle quelle.
csv-unclear-year = L’année de « { $cell } » peut se lire de deux façons : la date est gardée telle quelle. Commence par l’année entière, comme dans 2026-03-14.
csv-unknown-date = Parlour ne reconnaît pas la date « { $cell } » : elle est gardée telle quelle.

## The analysis

analysis = Analyse statistique
analysis-no-games = Pas encore de données. Termine une partie, ou importes-en dans l’historique.
analysis-no-match = Aucune donnée : aucune partie ne correspond à ces filtres.
analysis-no-data = Aucune donnée
analysis-seat = Joueur { $number } ({ $mark })
analysis-both-marks = Les deux
analysis-from = Du
analysis-until = Au
analysis-undated = Hors calcul, faute de date : { game-count }.
analysis-people = Résultats par personne
analysis-people-scope = Avec les X comme avec les O, pour le mode et les dates choisis.
analysis-openings-both = Parties gagnées avec l’un ou l’autre symbole, selon la première case de X
analysis-export-people = Personnes (CSV)
analysis-export-moves = Coups (CSV)
analysis-export-openings = Ouvertures (CSV)
analysis-print = Imprimer
analysis-statistic = Statistique
analysis-frequency = Fréquence
analysis-mean = Moyenne
analysis-median = Médiane
analysis-mode = Mode
analysis-name = Nom
analysis-everyone = Tout le monde
analysis-game-mode = Mode de jeu
analysis-all-modes = Tous les modes
analysis-against-computer = Contre l’ordinateur
analysis-skip-computers = Exclure les parties entre ordinateurs

analysis-move = Coup
analysis-nth-move =
    { $number ->
        [1] Premier coup
        [2] Deuxième coup
        [3] Troisième coup
        [4] Quatrième coup
       *[5] Cinquième coup
    }
analysis-overall = Ensemble
analysis-frequencies = Fréquence de choix de chaque case
analysis-figures = La case choisie
analysis-figures-table = Cases choisies
analysis-numbering = Les cases sont numérotées de 1 à 9, ligne par ligne.
analysis-moves-counted = Coups comptés
analysis-openings = Taux de victoire par ouverture
analysis-openings-table = Parties gagnées par le joueur { $number }, selon la première case de X
analysis-out-of = sur { $games }

### The Arena.

arena-welcome = Bienvenue dans l’Arène
arena-tagline = Nomme deux combattants, tire leurs aptitudes aux dés et vois ce que le sort leur réserve.
arena-enter = Entrer dans l’arène
arena-name-fighter = Nomme ton combattant
arena-name-lead = Tape un nom, ou garde celui qui est proposé.
arena-first-name = Comment s’appelle le premier combattant ?
arena-second-name = Comment s’appelle le second combattant ?
arena-unrolled = Qu’ont-ils dans le ventre ?
arena-roll = Tirer les aptitudes
arena-change-names = Changer les noms
arena-rolled = Tes combattants, sans équipement
arena-new-match = Nouveau match

## Kinds of match

arena-kind = Type de match
arena-next-match = Le prochain match
arena-classic = Classique
arena-classic-about = Une seule donne, advienne que pourra.
arena-fair-about = On redistribue jusqu’à obtenir un combat serré et pas trop long.
arena-draft-about = On choisit l’équipement à tour de rôle.
arena-a-person = Une personne
arena-who-drafts = Qui choisit pour { $name } ?
arena-handicap = L’équipement n’a pas suffi à équilibrer le combat : { $name } reçoit un bonus de { $bonuses }.
arena-rules-kinds = Types de match
arena-rules-kinds-text = Le match classique suit la donne décrite plus haut. À armes égales, on redistribue jusqu’à ce que chacun ait entre 35 % et 65 % de chances, et on relève des aptitudes si l’équipement n’y suffit pas. En draft, chacun fait six choix sur une table : une arme et cinq objets. Un objet maudit va à l’autre combattant.

draft-pick =
    { $left ->
        [one] { $name }, fais ton dernier choix
       *[other] { $name }, fais un choix (encore { $left })
    }
draft-is-picking = { $name } choisit…
draft-done = Les choix sont faits
draft-table = L’armurerie et le sac
draft-taken = (déjà pris)
draft-no-room = pas de place
draft-damage = Dégâts { arena-rolls }
draft-stalemate = Aucun ne peut encore blesser l’autre
draft-rules = L’un de tes choix est ton arme ; d’ici là, les chances sont calculées avec une hache. Un objet maudit va à l’autre combattant. Chaque case indique son effet sur tes chances.

arena-look = Allure
arena-look-of = { $name } : son allure
arena-look-first = Barbe rousse
arena-look-second = Queue de cheval
arena-show-dice = Montrer les dés

## The toolbar and its questions

arena-back = Retour à l’arène
arena-gear = Équipement
arena-leave-replay = Quitter le replay
arena-new-fighters = Autres combattants
arena-new-fighters-question = Tirer d’autres combattants ?
arena-new-fighters-loss = Les aptitudes actuelles et le score de la série seront oubliés.
arena-new-fighters-confirm = Oui, en changer
arena-adopt-question = Continuer avec ces combattants ?
arena-adopt-replaces = Ils remplacent tes propres combattants et le score de ta série.
arena-adopt-starts = Ils entament une nouvelle série dans ton arène.
arena-adopt-confirm = Oui, continuer
arena-share = Partager ce match
arena-share-purpose = Le lien le rejoue coup par coup.

## A fighter's card

arena-strength = FOR
arena-constitution = CON
arena-dexterity = DEX
arena-charisma = CHA
arena-unknown-score = ?
arena-was = avant : { $score }
arena-health = Vie
arena-health-of = Vie { $health }
arena-unknown-health = Vie ?

arena-katanas = katanas
arena-broadsword = épée large
arena-two-handed-sword = épée à deux mains
arena-axe = hache
arena-flail = fléau
arena-fists = poings
arena-rolls = { $low }–{ $high }
arena-halved-rolls = moitié, soit { $low }–{ $high } : moins de { $needed } en { $ability }
arena-fixed-roll = toujours 1

gear-of = { $name } : son équipement
gear-total-headgear = Casques : { $count }
gear-total-potions = Potions : { $count }
gear-total-belts = Ceintures : { $count }
gear-total-footwear = Chaussures : { $count }
gear-total-curses = Maudits : { $count }
gear-in-use = Utilisés
gear-not-used = Inutilisés
gear-all-fitted = Tout a trouvé sa place
gear-cursed = objet maudit
gear-adds = { $ability } +{ $amount }
gear-takes = { $ability } −{ $amount }
gear-no-room = Pas de place : il en faut { $needed }, il en reste { $free }
gear-has-footwear = A déjà des chaussures
gear-has-headgear = A déjà un casque

gear-tin-cap = Calotte d’étain
gear-iron-helm = Casque de fer
gear-great-helm = Grand heaume
gear-might-potion = Potion de force
gear-vigour-potion = Potion de vigueur
gear-speed-potion = Potion de vitesse
gear-charm-potion = Potion de charme
gear-belt-size =
    { $size ->
        [small] petite
       *[medium] moyenne
        [large] grande
    }
gear-bear-belt = Ceinture de l’ours, { gear-belt-size }
gear-tiger-belt = Ceinture du tigre, { gear-belt-size }
gear-lion-belt = Ceinture du lion, { gear-belt-size }
gear-badger-belt = Ceinture du blaireau, { gear-belt-size }
gear-stag-belt = Ceinture du cerf, { gear-belt-size }
gear-fox-belt = Ceinture du renard, { gear-belt-size }
gear-clogs = Sabots
gear-trail-boots = Bottes de marche
gear-winged-boots = Bottes ailées

## The deal

arena-opener = { $name } attaque d’abord
arena-higher-charisma = Le meilleur Charisme commence : { $higher } contre { $lower }.
arena-equal-charisma = Les deux ont { $charisma } en Charisme : à égalité, le premier combattant commence.
arena-draw = Match nul : aucun ne peut blesser l’autre
arena-never-hits = { $attacker } ne pourra jamais toucher { $defender } : la meilleure attaque, { $attack }, ne dépasse pas la pire défense, { $defence }.
arena-never-wounds = { $attacker } ne pourra jamais blesser { $defender } : le coup le plus fort, { $blow }, ne dépasse pas la Constitution, { $armour }.
arena-chance = Chances de gagner
arena-first-chance = Chances de gagner du premier combattant
arena-tiny-chance = <0,1 %
arena-huge-chance = >99,9 %
arena-fight = Au combat !
arena-back-to-fight = Retour au combat

## The fight

arena-turn = Tour { $number }
arena-wins = { $name } gagne !
arena-health-left = { $health } / { $full }
arena-victory = Victoire !
arena-evaded = Esquivé !
arena-blocked = Paré !
arena-damage = −{ $damage }
arena-play = Lecture
arena-pause = Pause
arena-step = Un tour
arena-speed = Vitesse ×{ $factor }
arena-skip = Voir la fin
arena-rematch = Revanche
arena-watch-again = Revoir

arena-log = Journal
arena-turns = Tours
arena-no-blows = Aucun coup n’a encore été porté.
arena-older-turns = Le journal n’est plus affiché qu’à partir du tour { $number }.
arena-health-points =
    { $health ->
        [one] { $health } point de vie
       *[other] { $health } points de vie
    }
arena-damage-points =
    { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
arena-turn-evaded = { $number }. { $attacker } attaque { $defender } : coup esquivé, il lui reste { arena-health-points }.
arena-turn-blocked = { $number }. { $attacker } attaque { $defender } : coup paré, il lui reste { arena-health-points }.
arena-turn-wound = { $number }. { $attacker } attaque { $defender } : { arena-damage-points }, il lui reste { arena-health-points }.
arena-attack-rolls = Attaque : FOR { $strength } + { $attack } contre DEX { $dexterity } + { $defence }.
arena-blow-rolls = { arena-attack-rolls } Coup : FOR { $strength } + { $blow } − CON { $constitution }.

arena-series-score = Score de la série
arena-series = Série
arena-won = Gagnés
arena-lost = Perdus
arena-drawn = Nuls

## Links

arena-link-too-new = Ce lien est trop récent
arena-link-damaged = Ce lien est endommagé
arena-link-refused = Ce lien ne permet pas de revoir le match. { $problem }
arena-go = Aller à l’arène
arena-link-number = Son élément « { $part } » n’est pas un nombre valide.
arena-link-abilities = Son élément « { $part } » n’est pas formé de quatre nombres de 6 à 18.
arena-link-name = Son élément « { $part } » n’est pas un nom utilisable.

## The rules

arena-rules = Règles de l’Arène
arena-rules-fighters = Combattants
arena-rules-fighters-text = Pour la Force (FOR), la Constitution (CON), la Dextérité (DEX) et le Charisme (CHA), on lance quatre dés, on relance les 1 et on garde les trois meilleurs : de 6 à 18. L’équipement modifie ces aptitudes, sans jamais les faire passer sous 1. La vie est la somme des quatre, équipement compris.
arena-rules-gear-text = Chaque combattant reçoit 20 objets d’un nouveau sac et, dans l’ordre de la donne, s’équipe de tout ce qui trouve encore sa place. Un quart des objets sont maudits : ils retirent des points au lieu d’en ajouter.
arena-rules-headgear = Casques
arena-rules-headgear-text = De 1 à 3 points de CON. Un seul casque.
arena-rules-potions = Potions
arena-rules-potions-text = De 1 à 4 points dans une aptitude. Sans limite.
arena-rules-belts = Ceintures
arena-rules-belts-text = De 1 à 4 points dans deux aptitudes. 10 places : une petite en prend 1, une moyenne 2, une grande 4.
arena-rules-footwear = Chaussures
arena-rules-footwear-text = De 1 à 3 points de DEX. Une seule paire.
arena-rules-weapons = Armes
arena-rules-weapons-text = Chaque combattant en tire une dans l’armurerie, qui a un ou deux exemplaires de chacune.
arena-rules-katanas = Katanas
arena-rules-katanas-text = Deux lames de 4 à 6, additionnées.
arena-rules-broadsword = Épée large
arena-rules-broadsword-text = De 6 à 10.
arena-rules-two-handed-sword = Épée à deux mains
arena-rules-two-handed-sword-text = De 8 à 12. Avec moins de 15 en FOR, la moitié, arrondie vers le bas.
arena-rules-axe = Hache
arena-rules-axe-text = De 6 à 10.
arena-rules-flail = Fléau
arena-rules-flail-text = De 8 à 12. Avec moins de 15 en DEX, la moitié, arrondie vers le bas.
arena-rules-fists = Poings
arena-rules-fists-text = Toujours 1.
arena-rules-fight = Le combat
arena-rules-fight-text = Le meilleur CHA attaque d’abord (le premier combattant en cas d’égalité), puis c’est chacun son tour. Une attaque touche si la FOR plus un dé à dix faces dépasse la DEX du défenseur plus un dé à six faces ; sinon, elle est esquivée. Les dégâts valent la FOR plus le jet de l’arme, moins la CON du défenseur : à 0 ou moins, le coup est paré. Le combattant dont la vie tombe à 0 a perdu. Au clavier : Entrée lance le combat ou le met en pause, → avance d’un tour et Fin mène au résultat.
arena-rules-draws = Nuls, chances et revanches
arena-rules-draws-text = Si même les meilleurs jets ne peuvent blesser aucun des deux combattants, le match est nul avant le premier coup. Tout autre combat a une fin. Les chances de gagner sont exactes : elles sont calculées d’après ces règles après chaque tour. Une revanche garde les aptitudes tirées, rend toute la vie et redistribue l’équipement et les armes.

### Saved data, and what the games say about saving.

saves-unreadable =
    { $saves ->
        [one] Une sauvegarde est illisible : { unreadable-cause }. Elle est gardée telle quelle.
       *[other] { $saves } sauvegardes sont illisibles. Elles sont gardées telles quelles.
    }
saves-details = Détails
task-unstored = Rien n’a été modifié, car { storage-cause }.
task-storing = Enregistrement…
task-undone = C’est annulé.
round-count =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }

## The overview

saved-backup = Copie de secours
saved-persistent = Tes sauvegardes restent dans ce navigateur. Il a accepté de les garder tant que tu n’effaces pas ses données. { saved-backup-advice }
saved-evictable = Tes sauvegardes restent dans ce navigateur. Un navigateur peut les effacer : Safari le fait après sept jours sans visite. { saved-backup-advice }
saved-backup-advice = Télécharge une copie de secours pour les mettre à l’abri, ou pour les transférer vers un autre appareil ou une appli installée.
saved-download-everything = Tout télécharger
saved-restore = Restaurer un fichier
saved-partial = Impossible de créer ou de restaurer une copie complète, car { storage-cause }. Un téléchargement fait maintenant n’aura pas les personnes et les résultats enregistrés auparavant.
saved-download-part = Télécharger ce qui est lisible
saved-no-backup = Aucune copie de secours n’a été faite sur cet appareil.
saved-last-backup = Dernière copie : { $age } ({ $day }).
install-title = Installer Parlour
install-shares = Une appli installée garde ses sauvegardes et reprend tout ce qui est ici.
install = Installer
install-apart = Une appli installée garde ses sauvegardes. Sur iPad ou iPhone, elle démarre vide, alors emporte les tiennes :
install-step-download = Touche « { saved-download-everything } », ci-dessus.
install-step-add = Dans le bouton Partager ou le menu du navigateur, choisis « Sur l’écran d’accueil » ou « Installer ».
install-step-restore = Ouvre Parlour par sa nouvelle icône, puis dans « { saved-title } » touche « { saved-restore } ».
install-offer = Ce navigateur peut effacer tes résultats. Installe Parlour pour les garder.
install-how = Voir comment
install-later = Plus tard
install-arrived = Tu jouais déjà dans le navigateur ? Sa copie de secours ramène tout le monde ici.
install-bring = Les ramener
saved-games = { game-count } dans l’historique.
saved-players = Joueurs de Lézard Spock
saved-share-everything = Tout partager…
saved-download = Télécharger
saved-download-named = Télécharger { $name }

saved-family = Personnes et résultats
saved-family-counts = Personnes : { $people }. Résultats : { $results }. Soirées terminées : { $evenings }.
saved-tab-only = Une copie de secours contient tout cela, ainsi que la soirée en cours, les réglages et les sauvegardes des jeux ci-dessous. Elle ne contient pas ce qui n’est gardé que pour cet onglet : une partie en cours, les statistiques de Scie et les scores en cours des jeux.
saved-clear-log = Supprimer tous les résultats
saved-clear-log-question = Supprimer tous les résultats ?
saved-clear-log-loss = Le classement, les soirées terminées et les totaux de Lézard Spock seront effacés. Les personnes et l’historique du morpion sont conservés.
saved-cleared-log = Tous les résultats ont été supprimés.

saved-unreadable = Sauvegardes illisibles
saved-unreadable-promise = Elles sont gardées telles quelles, et « Tout télécharger » les inclut.
saved-unreadable-why = Illisible : { unreadable-cause }.
saved-discard-question = Supprimer cette sauvegarde illisible ?
saved-discard-loss = Une version plus récente de Parlour pourrait peut-être l’ouvrir. La suppression est définitive.
saved-discard-named-loss = Elle est stockée sous le nom { $key }. { saved-discard-loss }

saved-no-names = Aucun nom n’est proposé.
saved-names-offered = Proposés dans tous les jeux
saved-forget-names = Oublier ces noms
saved-household-unreadable = Les noms et les réglages sont illisibles : { unreadable-cause }. Ils sont gardés tels quels.
saved-reset-household = Réinitialiser noms et réglages

offline = Jeu hors ligne
offline-preparing = Préparation du jeu hors ligne…
offline-ready = Prêt pour le jeu hors ligne : tous les jeux marchent sans connexion.
offline-incomplete = Pas prêt pour le jeu hors ligne : un téléchargement a échoué. Parlour réessaie tant qu’il est ouvert.
offline-unavailable = Indisponible hors ligne : il faut une adresse en https:// et une fenêtre qui ne soit pas en navigation privée.

## Files

file-too-large = Le fichier est trop gros : la limite est de { $megabytes } Mo.
file-empty = Le fichier est vide.
file-not-text = Ce n’est pas un fichier texte en UTF-8. C’est peut-être une image, une archive ou le format propre à un tableur.
file-not-unicode = La ligne { $line } contient des lettres dans un ancien encodage, qui peuvent se lire de plusieurs façons. Réenregistre le fichier en UTF-8 : dans Excel, choisis « Enregistrer sous », puis « CSV UTF-8 ».
file-unopened = Le fichier n’a pas pu être ouvert.

backup-refused = { $problem } Rien n’a été modifié.
backup-not-json = Le fichier n’est pas une copie de secours de Parlour : ce n’est pas du JSON.
backup-broken = Le fichier est tronqué ou endommagé : son JSON n’est pas valide.
backup-foreign = Le fichier est bien du JSON, mais pas une copie de secours de Parlour.
backup-unreadable = La copie de secours est illisible : { unreadable-cause }.
backup-bad-player = Impossible de lire le joueur { $number } de la copie de secours : { unreadable-cause }.
backup-repeated-player = Le joueur { $number } de la copie de secours porte le même nom qu’un joueur précédent.
backup-too-many-players = La copie de secours dépasse la limite de 1 100 joueurs.
backup-bad-games = Impossible de lire les parties de morpion de la copie de secours : { unreadable-cause }.
backup-too-many-games = La copie de secours dépasse la limite de 20 000 parties de morpion.
backup-bad-family = Impossible de lire les personnes et les résultats de la copie de secours : { unreadable-cause }.
backup-too-many-results = La copie de secours dépasse la limite de 100 000 résultats.
backup-too-many-values = Le fichier contient plus de 2 000 000 valeurs, la limite pour une copie de secours.

## Restoring

restore-question = Restaurer cette copie de secours ?
restore-changes = Ce qui va changer
restore-who = Qui est qui
restore-who-hint = Chaque personne qui arrive, et qui elle est sur cet appareil. Leurs résultats seront réunis.
restore-who-is = Qui est { $name } sur cet appareil ?
restore-is = est
restore-somebody-new = Quelqu’un de nouveau
restore-was-removed = retrait fait ici
restore-change = Changer
restore = Restaurer
restore-nothing = Rien ne changera.
restore-games =
    { $count ->
        [one] { $count } partie de morpion
       *[other] { $count } parties de morpion
    }
restore-games-added =
    { $count ->
        [one] { restore-games } sera ajoutée.
       *[other] { restore-games } seront ajoutées.
    }
restore-left-alone =
    { $count ->
        [one] { $count } sauvegarde illisible sera laissée telle quelle.
       *[other] { $count } sauvegardes illisibles seront laissées telles quelles.
    }
restore-people =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
restore-people-added =
    { $count ->
        [one] { restore-people } sera ajoutée.
       *[other] { restore-people } seront ajoutées.
    }
restore-people-removed = Personnes retirées sur l’autre appareil, qui le seront ici aussi : { $count }.
restore-people-renamed =
    { $count ->
        [one] { restore-people } prendra un nom plus récent.
       *[other] { restore-people } prendront un nom plus récent.
    }
restore-people-left-out =
    { $count ->
        [one] { restore-people } comptera comme invitée, car le foyer est limité à 200 personnes.
       *[other] { restore-people } compteront comme invitées, car le foyer est limité à 200 personnes.
    }
restore-results-added =
    { $count ->
        [one] { $count } résultat sera ajouté.
       *[other] { $count } résultats seront ajoutés.
    }
restore-results-removed = Résultats retirés sur l’autre appareil, qui le seront ici aussi : { $count }.
restore-rounds-added = Manches ajoutées aux totaux de Lézard Spock : { $count }.
restore-evenings-added =
    { $count ->
        [one] { $count } soirée sera ajoutée.
       *[other] { $count } soirées seront ajoutées.
    }
restore-settings = Les réglages seront repris du fichier.
restore-details = Seuls des détails changeront, comme les portraits, les records ou l’état d’une soirée.
restore-revive = Récupérer ce qui a été retiré ici
restore-log-full = Restauration impossible : la limite de 100 000 résultats serait dépassée.

restore-done = Restauration terminée.
restore-done-unchanged = Restauration terminée : il n’y avait rien à changer.
restore-no-room = Restauration impossible, car { record-cause }.
transfer-title = Envoyer à un autre appareil
transfer-first = Sur le premier appareil
transfer-second = Sur le second appareil
transfer-about = Les deux appareils auront les personnes et les résultats de chacun. Chacun montre ce qui va changer et demande d’abord.
transfer-show-code = Afficher un code
transfer-code = Code
transfer-consent = Cela envoie toutes les personnes, tous les résultats et toutes les sauvegardes d’ici à l’appareil qui affiche ce code.
transfer-send = Les envoyer
transfer-waiting = Scanne ou saisis ceci sur l’autre appareil
transfer-moving = En route…
transfer-awaited = En attente de l’accord de l’autre appareil…
transfer-question = Réunir les deux foyers ?
transfer-sends-back = Accepter envoie aussi à l’autre appareil toutes les personnes, tous les résultats et toutes les sauvegardes d’ici.
transfer-accept = Accepter
transfer-accepted = Les deux appareils ont accepté
transfer-declined = C’est annulé. Aucun appareil n’a changé.
transfer-unknown = Aucun appareil n’affiche ce code sur ce serveur. Vérifie-le ou affiches-en un nouveau.
transfer-broken-off = L’autre appareil ne répond plus. Rien n’a changé ici, et tu peux réessayer sans risque.

### Home, people, duels, standings and evenings.

computer-at =
    { $level ->
        [random] Ordinateur (hasard)
        [mindreader] Télépathe
        [easy] Ordinateur (facile)
        [medium] Ordinateur (moyen)
        [perfect] Ordinateur (parfait)
        [expert] Ordinateur (expert)
       *[unrecorded] Ordinateur (niveau inconnu)
    }

## Home

home-question = À quoi on joue ?
home-who-is-here = Qui est là ?
home-carry-on = Reprendre : { $game }
home-who-plays = Qui joue ?
home-which-game = Jeu
home-who-with = Avec qui joue { $name } ?
home-change-player = Changer de joueur
home-each-other = L’un contre l’autre
game-side-by-side = { saw-short-title } : à deux contre l’ordinateur
text-size = Taille du texte
text-size-name =
    { $size ->
        [large] Grand
        [largest] Très grand
       *[usual] Normal
    }
home-about =
    { $game ->
       *[saw] Scie : à deux contre l’ordinateur, ou en solo.
        [spock] Lézard Spock : cinq armes, contre l’ordinateur ou l’un contre l’autre.
        [tictactoe] Morpion : trois symboles alignés, et c’est gagné.
        [fourinarow] Quatre en ligne : fais tomber tes jetons et alignes-en quatre.
        [arena] Arène : deux combattants, équipés par le hasard.
        [billiards] Billard : une manche de jeu de la 8.
    }
read-aloud = Lire à voix haute
read-aloud-no-voice = Cet appareil n’a pas de voix française intégrée.

## A duel

the-computer = L’ordinateur
duel-round-won = { $name } gagne la manche
duel-round-tied = Manche nulle
duel-won = { $name } gagne !
duel-tied = Match nul !

## People

people-count =
    { $count ->
        [0] Personne pour l’instant. Ajoute tous ceux qui jouent ici.
        [one] { $count } personne, pour { $most } places. Touche un portrait pour le changer.
       *[other] { $count } personnes, pour { $most } places. Touche un portrait pour le changer.
    }
people-add-question = Ajouter une personne
people-add = Ajouter
people-back = Retour aux personnes
people-results = Résultats
people-new-name = Nouveau nom
people-is-here = Ici en ce moment
people-portrait = Portrait
people-colour = Couleur
people-same-as = C’est la même personne que
people-nobody = Personne d’autre
people-merge = Fusionner
people-merge-question = Fusionner { $name } avec { $into } ?
people-merge-loss = { $into } reçoit tous les résultats obtenus par { $name }, et répond aussi à ce nom. Les parties jouées entre eux ne comptent plus.
people-merge-confirm = Oui, fusionner
people-merged = Fusion faite pour { $name }.
people-remove = Retirer
people-remove-question = Retirer { $name } ?
people-remove-loss = Ses résultats quittent le classement, et ses adversaires gardent ces parties comme jouées contre un invité. Sa sauvegarde de Lézard Spock disparaît aussi.
people-remove-confirm = Oui, retirer
people-removed = { $name } ne figure plus dans la liste.
people-reserved-name = Ce nom est réservé aux invités ou à l’ordinateur. Choisis-en un autre.
people-name-taken = Quelqu’un porte déjà ce nom. Ajoute une initiale, ou fusionne les deux.
people-full = Il n’y a plus de place : la limite est de 200 personnes. Commence par en retirer une, ou par en fusionner deux.
people-in-evening = Pour fusionner ou retirer une personne qui participe à la soirée, attends la fin de celle-ci.

portrait-name =
    { $portrait ->
       *[portrait-fox] Renard
        [portrait-owl] Hibou
        [portrait-panda] Panda
        [portrait-cat] Chat
        [portrait-frog] Grenouille
        [portrait-rabbit] Lapin
        [portrait-lion] Lion
        [portrait-penguin] Manchot
        [portrait-dog] Chien
        [portrait-pig] Cochon
        [portrait-bear] Ours
        [portrait-mouse] Souris
    }
colour-blue = Bleu
colour-yellow = Jaune
colour-red = Rouge
colour-green = Vert
colour-purple = Violet
colour-orange = Orange
colour-teal = Turquoise
colour-pink = Rose

## Standings

standings-back = Retour au classement
standings-period = Période
standings-today = Aujourd’hui
standings-month = Ce mois-ci
standings-all-time = Tout
standings-game = Jeu
standings-all-games = Tous les jeux
standings-reading = On fait les comptes…
standings-none = Pas encore de parties.
standings-with-hints = { $count } avec aide
standings-between-people = Entre personnes
standings-against = Contre : { computer-at }
standings-person = Personne
standings-won = Gagnées
standings-lost = Perdues
standings-tied = Nulles
standings-rating = Cote
standings-rating-rule = C’est une cote Elo, comme aux échecs : tout le monde part de { $start }, et battre plus fort que soi rapporte plus de points que battre plus faible. Les matchs de pur hasard ne comptent pas.
standings-group-rule = Les parties à trois ou plus et les doubles font varier la même cote, par la méthode de Weng et Lin. Seule la première place compte comme victoire.
result-place = Place { $place } sur { $count }
standings-download = Télécharger le CSV
standings-share = Partager le CSV…
results-latest = Derniers résultats
result-detail =
    { $outcome ->
        [won] Victoire
        [lost] Défaite
       *[tied] Nul
    } · { $game } · { $when }
result-remove = Retirer : { $result }
result-removed = Le résultat a été retiré.

career-against-computer = Contre l’ordinateur
career-lead = Victoires moins défaites
career-streak = Victoires de suite
career-best-streak = Meilleure série
career-head-to-head = Confrontations
career-chart = { $measure }, partie après partie : de { $first } à { $last }.

## An evening

evening-plan = Organiser une soirée
evening-which-games = Quels jeux ?
evening-format = Type de soirée
evening-round-robin = Championnat
evening-knockout = Élimination
evening-round-robin-rule = Tout le monde se rencontre. Une victoire vaut 2 points, un nul 1 point. À égalité de points, on regarde les matchs entre ces personnes, puis le nombre de victoires ; après quoi, elles sont ex æquo.
evening-knockout-rule = Qui perd quitte le tournoi. Un match nul se rejoue. Après un second nul, ou si le match est passé, c’est la personne sortie en premier au tirage de la soirée qui se qualifie.
evening-party = Fête
evening-party-rule = Tout le monde joue à chaque tour. La première place vaut 10 points, les suivantes 8, 6, 5, 4, 3, 2 et 1. L’ordinateur prend les places libres.
evening-next-group = { $game }, à { $count }
evening-take-back-group = { $game }. Ce match sera retiré du tableau et du classement, puis rejoué.
evening-needs-players = Choisis de 2 à 8 personnes.
evening-needs-games = Choisis au moins un jeu.
evening-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }
evening-start = Lancer la soirée
evening-earlier = Vainqueurs précédents

evening-match-number = Match { $number } sur { $total }
evening-next = { $game } : { $first } contre { $second }
evening-play = Jouer
evening-skip = Passer
evening-table = Le tableau
evening-points = Points
evening-out = Hors course
evening-left = A quitté
evening-take-back = Annuler le match
evening-take-back-question = Annuler le dernier match ?
evening-take-back-loss = { evening-next }. Ce match sera retiré du tableau et du classement, puis rejoué.
evening-take-back-confirm = Oui, annuler le match
evening-join-or-leave = Arrivées et départs
evening-full = Huit, c’est le maximum. Il faut que quelqu’un parte pour libérer une place.
evening-end-now = Arrêter là
evening-play-on = Continuer

evening-remote = { $name } joue depuis un autre appareil du salon.
evening-at-host = { $name } joue contre l’ordinateur ici, sur cet appareil.
evening-host-starts = L’hôte lance chaque match.
evening-replay = Match nul : on le rejoue.
evening-by-the-draw = Le dernier match n’a pas eu de vainqueur : le tirage a tranché.

evening-unplayed = Aucun match n’a été joué
evening-won = { $name } remporte la soirée !
evening-shared = { $first } et { $second } se partagent la victoire !
evening-shared-widely = { $count } personnes se partagent la victoire !
evening-finish = Terminer
evening-save-picture = Enregistrer l’image
evening-share-picture = Partager l’image…
award-champion = En tête
award-unbeaten = Sans défaite
award-beat-champion = A battu le numéro 1
award-comeback = Remontée
award-streak = { $count } victoires de suite
award-best-at = Au top : { $game }
award-runner-up = Deuxième place
award-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
award-ties =
    { $count ->
        [one] { $count } nul
       *[other] { $count } nuls
    }
award-matches =
    { $count ->
        [one] { $count } match joué
       *[other] { $count } matchs joués
    }
award-present = Était là
evening-final = La finale
evening-last-match = Le dernier match
evening-time-left = Encore { $minutes } min environ
evening-up-next = Ensuite
evening-winner = Qui gagnera
evening-bracket = Le tableau
evening-open = Ouvrir la soirée du { $day }
standings-evenings = Soirées gagnées

### Games between devices.

## The ways in

room-host = Créer une partie
room-join = Rejoindre une partie
room-watch = Regarder
room-offer = Ou jouez sur deux appareils :
room-no-webrtc = Pour jouer entre appareils, il faut WebRTC, qui est absent de ce navigateur ou désactivé.
room-cannot-connect = Ce navigateur ne peut pas se connecter
room-loading = Un instant…
room-unresumable = Impossible de reprendre la partie en réseau
room-unresumable-cause = Le salon enregistré est illisible : { unreadable-cause }.

## The form

room-game = Jeu
room-code = Code du salon
room-your-name = Ton nom
room-server = Serveur
room-allow-observers = Accepter les spectateurs
room-open = Ouvrir le salon
room-connect = Se connecter
room-connecting = Connexion…
room-connecting-again = Pas encore de réponse. Nouvel essai…
room-server-slow = Le serveur tarde à répondre. On attend encore…
room-carry-on-as = Continuer sous le nom { $name }
room-occupied = Tu es dans un autre salon
room-leave-for-new = Le quitter et rejoindre le nouveau
room-watch-instead = Plutôt regarder
room-play-instead = Plutôt jouer

room-code-length = Un code de salon compte 10 lettres et chiffres, et celui-ci en a { $length }.
room-code-character = Un code de salon ne contient que des chiffres et les lettres de A à Z, sauf U.
room-server-malformed = Tape l’adresse du serveur, par exemple wss://broker.example.org.
room-server-insecure = L’adresse du serveur doit commencer par wss://, sauf pour 127.0.0.1 ou localhost.
room-unreachable = Le serveur est injoignable. Vérifie son adresse et la connexion de cet appareil.
room-turned-away = Le serveur a refusé cet appareil. Il est peut-être plein, ou demande une clé.
room-unknown = Aucun salon ne répond à ce code sur ce serveur. Vérifie le code. Si l’hôte est dans une autre appli, réessaie à son retour.
room-blocked = Le réseau ou le navigateur bloque la connexion à l’hôte. Réessaie avec les deux appareils sur le même Wi-Fi.
room-blocked-advice = À distance, essayez les données mobiles sur l’un des appareils, coupez tout VPN, ou demandez à l’hôte d’indiquer un relais à côté du serveur. Le morpion et Quatre en ligne se jouent aussi par lien, sur n’importe quel réseau.
room-full = Ce salon a déjà { $most } joueurs.
room-no-observers = L’hôte n’accepte pas les spectateurs.
room-crowded = Ce salon a déjà { $most } spectateurs : c’est le maximum.
room-name-taken = L’hôte porte déjà ce nom. Choisis-en un autre.
room-seat-kept = L’hôte laisse cette place là où elle est.
room-other-is-older = L’autre appareil a une version plus ancienne de Parlour et doit recharger. Si cela ne suffit pas, ferme Parlour là-bas, rouvre-le et crée un nouveau lien.
room-this-is-older = Cet appareil a une version plus ancienne de Parlour et doit recharger. Rien ne sera perdu.
room-caller-older = Un appareil avec une version plus ancienne de Parlour appelle. Il doit recharger.
room-caller-newer = Un appareil avec une version plus récente de Parlour appelle. Celui-ci doit recharger.
room-reload = Recharger
room-unproven = L’appareil qui a répondu n’a pas pu prouver qu’il est le bon. Le serveur s’en mêle peut-être.
room-not-entered = Impossible d’entrer dans le salon
room-watch-now = Regarder
room-pick-portrait = Choisir mon portrait
room-tap-yourself = Qui es-tu ?
room-somebody-else = Quelqu’un d’autre
room-claim = { $name } aimerait jouer sur un autre appareil.
room-claim-awaited = En attente de l’accord de l’hôte…
room-allow = Autoriser
room-play-here = Jouer ici
room-play-here-as = Jouer ici sous le nom { $name }
room-at-this-device = sur cet appareil
room-at-hosts-device = sur l’appareil de l’hôte
room-at-own-device = sur un autre appareil
room-out-of-reach = injoignable
room-invite-purpose = Toute personne qui a ce lien peut entrer.
relay-title = Relais pour les réseaux stricts
relay-address = Adresse TURN
relay-user = Identifiant TURN
relay-password = Mot de passe TURN
relay-is-shared = L’invitation contient ce mot de passe : toute personne qui reçoit le lien peut utiliser le relais.
relay-is-in-link = Le lien contient le relais et son mot de passe, pas le code seul.
relay-malformed = Saisis l’adresse du relais, par exemple turn:relay.example.org:3478.
relay-no-account = Un relais demande un identifiant et un mot de passe, de 200 caractères au plus chacun.
room-broken-off = L’hôte ne répond plus, ou a envoyé quelque chose d’incompréhensible.

## Waiting

room-waiting = En attente d’un second joueur…
room-qr = Le lien sous forme de code QR
room-link-purpose = Envoie le lien, fais-le scanner ou dicte le code.
room-link-only-here = Ce lien ne marche que sur cet ordinateur. Sur un autre appareil, ouvre l’adresse réseau indiquée par « scripts/serve --lan », choisis « { $way } » et tape le code.
room-waiting-unlisted = Le serveur est injoignable. Nouvel essai, avec le même code…
room-waiting-host-lost = La connexion avec l’hôte est perdue. Nouvel essai…
room-observers =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
room-observers-so-far = { room-observers } pour l’instant.
room-quit-waiting = Quitter
room-quit-confirm = Oui, quitter
room-leave-question = Quitter le salon ?
room-leave-as-host = Son code et son lien ne marcheront plus.
room-leave-as-observer = Il reste ouvert.

## Playing

room-line = Salon { $code }
room-line-watched = Salon { $code } · { room-observers }
room-the-host = l’hôte
room-link-lost = La connexion avec { $name } est perdue.
room-cannot-return = Le serveur est injoignable, { $name } ne peut donc pas encore revenir.
room-server-lost = Le serveur est injoignable, cet appareil ne peut donc pas revenir dans le salon ouvert par { $name }. Nouvel essai…
room-deserted = Le salon ouvert par { $name } ne répond pas. Tu y reviendras dès qu’il sera rouvert.
room-elsewhere = { $name } est sur un autre écran.
room-aside = { $name } est dans une autre appli.
room-rematch-awaited = { $name } doit encore accepter la revanche.
room-rematch-wanted = { $name } propose une revanche.
room-unlisted = Le serveur est injoignable. La partie continue, mais personne ne peut entrer.
room-unsaved = Recharger la page te ferait perdre ta place : { storage-cause }.
room-leaving-ends-it = La partie s’arrêtera pour tout le salon.
room-leaving-goes-on = La partie continuera sans toi.

room-back = Retour à la partie
room-leave = Quitter le salon
room-leave-confirm = Oui, quitter

## Another game

room-another-game = Autre jeu
room-suggest = Proposer un autre jeu :
room-proposed = { $name } propose un jeu : { $game }.
room-proposed-for = { $name } propose { $game } : { $first } et { $second }.
room-proposed-group = { $name } propose { $game }, à { $count }.
room-for-two = À deux
room-no-mind-reader = Dans un salon, le Télépathe ne joue que contre un groupe.
room-proposal-awaited = { $name } doit encore accepter ce jeu : { $game }.
room-agree = On joue !
room-decline = Plus tard
room-declined = { $name } répond : plus tard.

## Reactions

room-say = Réagir
room-say-title = Dire un mot
room-says = { $name } : « { $reaction } »
reaction-hello = Salut !
reaction-well-played = Bien joué
reaction-wow = Waouh !
reaction-oops = Oups
reaction-one-moment = Un instant
reaction-thanks = Merci pour la partie

## The end

room-goodbye = Au revoir !
room-never-revealed = L’appareil utilisé par { $name } n’a jamais dévoilé le choix qu’il avait validé : cette partie ne compte pas.
room-over = La partie est finie
room-left = Tu as quitté le salon.
room-quit = { $name } a quitté la partie.
room-gone = { $name } a été injoignable pendant douze heures.
room-replaced = Le jeu se poursuit dans une copie de cet onglet.

### Saw, Lizard Spock, tic-tac-toe and the Arena between two devices.

remote-who = Qui es-tu ?
remote-side-by-side = À deux contre l’ordinateur
remote-settings = Connexion
remote-choosing = Les joueurs choisissent un jeu…

remote-waiting-for = On attend { $name }…
remote-is-picking = { $name } choisit…
remote-has-picked = { $name } a choisi.
remote-locked-in = Choix validé
remote-own-pick = Ton choix : { $pick }
remote-rolling = Les deux appareils lancent les dés…
remote-withheld = L’appareil utilisé par { $name } n’a pas dévoilé le choix qu’il a validé. Sans cela, cette partie ne comptera pas.
remote-spoilt = Cette partie ne compte pas
remote-cheated = Ce qu’a dévoilé l’appareil utilisé par { $name } ne correspond pas à ce qu’il avait validé.

## Tic-tac-toe by link

post-title = Jouer par lien
post-lead = Chaque coup crée un lien à envoyer. Pas besoin d’être en ligne en même temps.
post-all = Parties par lien
post-invited = { $name } a joué le premier coup
post-your-move = À toi de jouer
post-their-move = À l’autre de jouer
post-finished = Terminée
post-send = Envoyer ton coup
post-send-hint = Ton adversaire verra ce coup en ouvrant le lien.
post-purpose = Envoie-le dans n’importe quel message. Ton adversaire l’ouvre, puis te renvoie un lien.
post-unchecked = Ce navigateur n’a jamais vu cette partie : il ne peut pas vérifier les coups précédents.
post-catch-up = Reprendre à partir de ce lien ?
post-ahead = Il contient un de tes coups qui n’a pas été joué dans ce navigateur. Si tu as répondu dans un autre, celui d’une messagerie par exemple, tu peux reprendre.
post-own = C’est le lien que tu as créé. C’est à ton adversaire de l’ouvrir.
post-repeated = Ce lien a déjà été ouvert ici. Rien n’a changé.
post-stale = Ce lien date d’un coup précédent. Voici où en est la partie.
post-altered = Ce lien ne fait pas suite à cette partie : il a peut-être été modifié. Rien n’a changé.
post-unknown = Cette adresse désigne une partie, mais ne contient aucun de ses coups. Demande à l’autre le lien de « { post-send } ».
post-damaged = Ce lien a été coupé ou modifié en chemin. Redemande-le.
post-newer = Ce lien vient d’une version plus récente de Parlour. Recharge la page, puis rouvre-le.

### Billiards.

billiards-practice = Entraînement

## The ways in and out

billiards-new-game-title = Nouvelle partie
billiards-new-game = Autre partie
billiards-quit = Quitter
billiards-quit-question = Quitter le billard ?
billiards-quit-confirm = Oui, quitter
billiards-stay = Non, rester
billiards-leaving-loss = La partie en cours s’arrêtera, et son score sera oublié.
concede-question = Concéder ?
concede-confirm = Oui, concéder
concede-loss = Tu laisses la victoire à ton adversaire.
billiards-goodbye = Au revoir !
billiards-thanks = Merci d’avoir joué. Les billes sont rangées.

## The options

billiards-first-player = Premier joueur
billiards-second-player = Second joueur
billiards-name-question = Comment t’appelles-tu ?
billiards-back-to-options = Retour aux options
billiards-first-seat = Premier joueur : humain ou ordinateur
billiards-second-seat = Second joueur : humain ou ordinateur
billiards-person = Humain
billiards-level =
    { $level ->
        [easy] Facile
        [medium] Moyen
       *[expert] Expert
    }
billiards-table = Table
billiards-feet = { $feet } pieds
billiards-who-breaks = Qui commence
# A rack and a frame are both "manche", and a race is a "match".
billiards-race =
    { $unit ->
        [frame] Manches gagnantes
        [game] Parties gagnantes
       *[rack] Manches gagnantes
    }
billiards-later-breaks = Casses suivantes
billiards-alternate = Alternées
billiards-winner = Au gagnant
billiards-call-every-shot = Annoncer chaque coup
billiards-three-ball-break = Règle des trois billes à la casse
billiards-target = Points à atteindre
billiards-practise = Table et billes
billiards-start = Placer les billes

## The commentary

turn-shooting = { $name } tire…
turn-won = { $name } gagne
turn-thinking = { $name } réfléchit…
turn-to-break = À { $name } d’ouvrir
turn-to-choose = À { $name } de choisir
turn-to-shoot = À { $name } de jouer
told-choice = { $name } a choisi « { $choice } ».
told-shot = { $name } a joué. { $ruling }
told-out = { $ruling } { $name } est hors jeu.
told-missed = { $name } a manqué.
told-conceded = { $name } a concédé la victoire.
told-cue-ball-back = { $ruling } La blanche a été replacée.

advice-key-held = Relâche pour tirer, ou appuie sur Échap pour annuler.
advice-pulled = Relâche pour tirer, ou remonte pour annuler.
advice-held = Descends pour doser la force. Relâcher ici annule.
advice-skip = Touche la table pour passer.
advice-wrong-ball = Mauvaise bille : { ball-name }. Vise une autre bille.
advice-called = Annonce : la { ball-name } dans la { pocket-name }.
advice-called-in-hand = Bille en main. { advice-called }
advice-safety = Annonce : défense.
advice-push-out = Annonce : push-out.
advice-practice = Déplace les billes à ton gré. Abaisse la poignée pour tirer.
advice-break = Glisse pour viser. Abaisse la poignée pour tirer.
advice-in-the-d = Bille en main : place-la où tu veux dans le D.
advice-nominated = Annonce : la { ball-name }. Vise une autre couleur pour changer.
advice-free-ball = Bille libre : vise celle que tu veux. Annonce : la { ball-name }.
advice-touching = Bille collée : joue en t’écartant de la { ball-name }.
advice-red-first = Touche d’abord la rouge.
advice-equalise = Dernière reprise pour égaliser. Touche d’abord la rouge.
advice-in-hand = Bille en main : place la blanche où tu veux.
advice-in-hand-behind = Bille en main : place-la derrière la ligne.

## The scoreboard and the series

billiards-fouls =
    { $count ->
        [one] { $count } faute
       *[other] { $count } fautes
    }
billiards-racks-of = { $racks } sur { $race }
billiards-balls-left = Reste { $count }
billiards-group-left =
    { $group ->
        [solids] { $count ->
            [one] { $count } pleine
           *[other] { $count } pleines
        }
       *[stripes] { $count ->
            [one] { $count } cerclée
           *[other] { $count } cerclées
        }
    }
outlook-break = Break { $points }
outlook-left = Reste { $points }
outlook-snookers =
    { $count ->
        [one] { $count } snooker requis
       *[other] { $count } snookers requis
    }
outlook-goal = En { $points }
outlook-run = Série { $points }
outlook-inning = Reprise { $inning }
outlook-last-inning = Dernière reprise
outlook-averages = Moyenne { $first } – { $second }
# "Série" is a run of points at billiards, so the series is the "bilan".
series-title = Le bilan
series-standing =
    { $race ->
        [one] { $game }, match en { $race } { series-unit } gagnante. Le score est de { $first }–{ $second }.
       *[other] { $game }, match en { $race } { series-units } gagnantes. Le score est de { $first }–{ $second }.
    }
series-unit =
    { $unit ->
        [frame] manche
        [game] partie
       *[rack] manche
    }
series-units =
    { $unit ->
        [frame] manches
        [game] parties
       *[rack] manches
    }
series-player = Joueur
series-shots = Coups
series-pots = Empochées
series-fouls = Fautes
series-racks =
    { $unit ->
        [frame] Manches gagnées
        [game] Parties gagnées
       *[rack] Manches gagnées
    }
series-races = Matchs gagnés
result-game = { $name } gagne !
result-partners = { $first } et { $second } gagnent !
result-race = { $name } gagne le match !
result-rack =
    { $unit ->
        [frame] { $name } gagne la manche !
        [game] { $name } gagne la partie !
       *[rack] { $name } gagne la manche !
    }
result-points =
    { $unit ->
        [frame] Score final : { $won }–{ $lost }. Meilleur break : { $best }.
       *[game] Score final : { $won }–{ $lost }. Meilleure série : { $best }.
    }
result-standing = Cela fait { $won }–{ $lost }. Le premier à { $race } gagne le match.
result-rematch = Revanche

## The tools

tool-3d = Vue 3D
tool-guide = Guide
tool-spin = Effet
tool-numbers = Valeurs
tool-call = Annonce
tool-set-ups = Figures
tool-push-out = Push-out
tool-follow = Suivre
tool-concede = Concéder
tool-series = Bilan
tool-replay = Revoir
tool-power = Force
tool-fine-aim = Visée fine
back-to-table = Retour à la table

## The sheets

sheet-done = OK
sheet-raise-cue = Lever la queue
sheet-no-spin = Sans effet
sheet-strike = Tirer
sheet-ball-to-place = Bille à placer
sheet-place-ball = Placer la { ball-name }
sheet-place-hint = En centimètres depuis la bande de gauche et la bande de tête, par exemple 50 40.
sheet-place = Placer
sheet-safety = Jouer une défense
sheet-called-ball = Bille annoncée
sheet-called-pocket = Poche annoncée
sheet-call-hint = Ou touche une poche sur la table.
sheet-add-ball = Ajouter la { ball-name }
sheet-set-ups-hint = Fais glisser une bille hors de la table pour la retirer, et touche-la ici pour l’ajouter.

dial-direction = Direction (°)
dial-power = Force (m/s)
dial-side = Effet à droite
dial-height = Effet en haut
dial-elevation = Inclinaison (°)

set-up-draw = Rétro
set-up-follow = Coulé
set-up-masse = Massé
set-up-jump = Saut
set-up-rack = Toutes les billes

## The picture

picture = La table de billard
guide-ignores-spin = Le guide ne tient pas compte de l’effet.
cushions-met =
    { $count ->
        [one] { $count } bande
       *[other] { $count } bandes
    }
picture-no-webgl = Impossible d’afficher la table, car WebGL 2 est absent de ce navigateur ou désactivé. Les autres jeux n’en ont pas besoin.
picture-paused = Le navigateur a suspendu l’image. Si elle ne revient pas, recharge la page : ta partie est conservée.

## Replays

shot-replaying = On revoit le coup…
shot-values = { dial-direction } : { $direction } · { dial-power } : { $power } · { dial-side } : { $side } · { dial-height } : { $height } · { dial-elevation } : { $elevation }
shot-slow-motion = Ralenti
shot-to-table = À la table
shot-share = Partager ce coup
shot-share-purpose = Le lien le rejoue à l’identique.
shot-link-damaged = Impossible de rejouer ce lien
shot-link-cause = { $cause } Redemande le lien.
shot-go-to-table = Aller à la table
link-unplayable = Le coup qu’il contient est injouable. { $why }

## The rules

rules-eight-groups = Un joueur a les pleines, de 1 à 7, et l’autre les cerclées, de 9 à 15. La première bille empochée après la casse attribue les groupes.
rules-eight-turn = Touche d’abord une de tes billes. Si l’une d’elles tombe, tu rejoues.
rules-eight-end = Quand il ne t’en reste plus, annonce une poche et envoies-y la 8 pour gagner. Tu perds si la 8 tombe trop tôt, sur une faute ou dans une autre poche, ou si elle sort de la table.
rules-nine-turn = Touche d’abord la bille au plus petit numéro. Si une bille tombe, tu rejoues. Pour gagner, empoche la 9 sans faute, à n’importe quel moment.
rules-nine-push-out = Juste après la casse, tu peux jouer un push-out : envoie la blanche où tu veux, et ton adversaire choisit qui joue ensuite.
rules-nine-fouls = Trois fautes de suite font perdre la manche.
rules-nine-three-balls = À la casse, trois billes au total doivent tomber ou franchir la ligne de départ. Sinon, ton adversaire choisit qui joue.
rules-ten-turn = Touche d’abord la bille au plus petit numéro, après avoir annoncé une bille et une poche. Réussis ton annonce pour rejouer. Si seule une autre bille tombe, ton adversaire choisit qui joue.
rules-ten-end = La 10 fait gagner quand elle est la dernière bille et tombe comme annoncé. Dans les autres cas, elle est remise sur la mouche.
rules-straight-turn = Annonce la bille de ton choix et sa poche. Si tu réussis, tu marques un point par bille tombée et tu rejoues. Sinon, ces billes sont remises sur la mouche. Le premier à { $target } gagne.
rules-straight-racks = Quand il ne reste qu’une bille, les quatorze autres sont remises en triangle. Empoche-la de façon que la blanche ouvre le paquet, et ta série continue.
rules-straight-break = À la casse, réussis ton annonce, ou envoie à la bande la blanche et deux autres billes. Sinon, tu perds 2 points, et ton adversaire peut te faire recasser.
rules-straight-fouls = Tu perds 1 point si tu empoches la blanche, si une bille sort de la table, si tu ne touches rien, ou si, après le contact, aucune bille ne tombe ni ne touche une bande. Une troisième faute de suite coûte 15 points de plus, et tu casses un nouveau triangle.
rules-snooker-turn = Empoche une rouge, qui vaut 1 point, puis une couleur, puis de nouveau une rouge. La couleur que tu vises est celle que tu annonces. Les couleurs reviennent sur leur mouche, les rouges restent dans les poches.
rules-snooker-colours = La jaune vaut 2, la verte 3, la marron 4, la bleue 5, la rose 6 et la noire 7. Après la dernière rouge et sa couleur, empoche-les dans cet ordre.
rules-snooker-end = Une fois la noire empochée, le meilleur score l’emporte. En cas d’égalité, la noire est remise sur sa mouche. Tu peux concéder la manche quand c’est ton tour.
rules-snooker-fouls = Il y a faute si tu manques la bille à jouer, si tu en touches ou en empoches une autre, si tu empoches la blanche, si tu sautes une bille, ou si tu joues dans une bille collée à la blanche. Ton adversaire marque la valeur de la bille à jouer ou de la bille en cause, 4 points au moins, et choisit qui joue.
rules-snooker-free-ball = Si une faute te laisse en position de snooker, tu as une bille libre : n’importe quelle bille compte comme la bille à jouer.
rules-snooker-miss = Manquer la bille à jouer est aussi un « miss », sauf si un joueur a besoin de snookers ou s’il est impossible de la toucher. Ton adversaire peut faire replacer les billes. Trois miss sur une bille entièrement visible font perdre la manche.
rules-three-cushion = L’un de vous a la blanche, l’autre la jaune. Pour marquer 1 point et rejouer, ta bille doit toucher les deux autres, en prenant trois bandes avant la seconde.
rules-straight-rail = L’un de vous a la blanche, l’autre la jaune. Pour marquer 1 point et rejouer, ta bille doit toucher les deux autres.
rules-carom-opening = Depuis la position de départ, attaque directement la rouge.
rules-carom-end = La partie se joue en { $target } points. Si celui qui a commencé y arrive le premier, l’autre a une dernière reprise pour égaliser ; s’il égalise, vous jouez un point de plus.
rules-carom-fouls = Une faute te fait seulement perdre la main. Il y a faute si une bille sort de la table, ou si tu joues dans une bille ou une bande collée à ta bille.
rules-three-cushion-frozen = Si ta bille est collée à une autre, tu peux les faire remettre sur mouches.
rules-straight-rail-frozen = Si ta bille est collée à une autre, tu repars de la position de départ. Quand les deux billes sont dans un coin, ton second coup doit en faire sortir une.
rules-practice-freedom = Ici, ni tours ni fautes. Fais glisser les billes où tu veux, même hors de la table. Le guide montre où ira chacune.
rules-practice-set-ups = Chaque figure est fournie avec un coup qui marche : recule la queue jusqu’au repère et relâche.
rules-fouls-title = Fautes
rules-fouls = Il y a faute si tu empoches la blanche, si une bille sort de la table, si tu ne touches rien, si tu touches d’abord une mauvaise bille, ou si, après le contact, aucune bille ne tombe ni ne touche une bande.
rules-in-hand = Ton adversaire a alors bille en main, et place la blanche où bon lui semble.
rules-killer = Chacun a trois vies, et un seul coup par tour, sur n’importe quelle bille. Si rien ne tombe, une vie est perdue. La noire rend une vie perdue, trois fois au plus. La dernière personne en vie gagne.
rules-killer-racks = Une casse qui n’empoche rien ne coûte rien, et la même personne rejoue. Quand la table est vide, on replace les billes, et la personne suivante casse.
rules-killer-fouls = Empocher la blanche, sortir une bille de la table ou ne rien toucher coûte une vie, quoi qu’il tombe d’autre. La blanche perdue se rejoue derrière la ligne de départ.
rules-cutthroat = Chacun a un groupe de billes, affiché près de son nom. Touche d’abord la bille de quelqu’un d’autre, et continue tant qu’une bille tombe. Sans bille à toi, tu sors. La dernière personne à en avoir une sur la table gagne.
rules-cutthroat-fouls = Après une faute, les billes adverses empochées reviennent, plus une de chaque adversaire, même déjà sorti. La blanche perdue se rejoue derrière la ligne de départ.
rules-doubles =
    { $way ->
        [alternate-shots] Les partenaires jouent ensemble et alternent à chaque coup, réussi ou non.
       *[by-turns] Les partenaires jouent ensemble et alternent à chaque reprise. Qui est renvoyé à la table rejoue en personne.
    }
rules-breaks-title = Casses et annonces
rules-breaks = La casse se joue de derrière la ligne de départ. Empoche une bille, ou envoies-en quatre à la bande. Au jeu de la 8, après une casse non valable, l’adversaire choisit la suite.
rules-calls = L’annonce suit ta visée, et sa poche s’allume. Touche une autre poche pour en changer. Si chaque coup est annoncé, tu ne gardes la main qu’en réussissant ton annonce.
rules-shooting-title = Jouer un coup
rules-shooting = Glisse le doigt sur la table pour viser, et tourne la molette pour ajuster au millimètre. Abaisse la poignée en laiton, puis relâche pour tirer. Remonte-la si tu changes d’avis.
rules-zoom = Avec deux doigts, zoome sur la table et déplace-la. Au coup suivant, elle réapparaît en entier.
rules-spin = Dans Effet, frappe en bas pour revenir, en haut pour suivre, et lève la queue pour courber la trajectoire ou sauter.
rules-keys-title = Clavier
rules-keys-aim = ← et → règlent la visée : finement avec Maj, à grands pas avec Q et E. ↑ et ↓ règlent la force. W, A, S et D déplacent le point d’attaque. R lève la queue et F la baisse.
rules-keys-places = Ces lettres sont celles d’un clavier QWERTY. Sur un autre, utilise les touches situées aux mêmes endroits : en AZERTY, A au lieu de Q, Z au lieu de W et Q au lieu de A.
rules-keys-strike = Maintiens Espace, puis relâche pour tirer. Échap annule le tir, ou passe à la fin du coup. Dans Valeurs, tu peux taper chaque réglage et placer une bille.

### The billiards referee. It names no player, so that a screen can put the names beside it.

# Every ball and pocket is feminine and begins with a consonant, so "la" always fits.
ball-name =
    { $ball ->
        [0] blanche
        [red] rouge
        [yellow] jaune
        [green] verte
        [brown] marron
        [blue] bleue
        [pink] rose
        [black] noire
       *[other] bille { $ball }
    }
pocket-name =
    { $pocket ->
        [lit] poche éclairée
        [head-left] poche de tête à gauche
        [head-right] poche de tête à droite
        [side-left] poche du milieu à gauche
        [side-right] poche du milieu à droite
        [foot-left] poche du fond à gauche
       *[foot-right] poche du fond à droite
    }

ruling = { $what } { $then }

## Legal shots

play-potted = La { ball-name } a été empochée.
play-potted-several = La { $others } et la { ball-name } ont été empochées.
ball-list = { $others }, la { $next }
play-took-group =
    { $group ->
        [solids] Ce coup attribue les pleines au joueur.
       *[stripes] Ce coup attribue les cerclées au joueur.
    }
play-missed = Aucune bille n’a été empochée.
play-opponents-ball = Seules des billes adverses ont été empochées.
play-not-as-called = La bille annoncée n’est pas tombée dans la poche annoncée.
play-safety = C’était une défense.
play-push-out = C’était un push-out.
play-eight-on-break = La bille 8 est tombée à la casse.
point-count =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
play-scored = Cela rapporte { point-count }.
play-soft-break = Moins de trois billes sont tombées ou ont franchi la ligne de départ.
# Where carom can be meant, the cue ball may be yellow, and is the "bille de choc".
play-no-carom = La bille de choc n’a pas touché les deux billes.
play-too-few-cushions = Les deux billes ont été touchées, mais après { cushions-met } sur trois.
turn-goes-on = Le tour continue.
turn-passes = La main passe.
turn-spared = Aucune vie perdue.
turn-life-back = Une vie de retrouvée !
penalty-life = Cela coûte une vie.
penalty-balls-back = Chaque adversaire récupère une bille.
turn-last-inning = Le but est atteint. L’adversaire a une dernière reprise pour égaliser.
turn-one-more-point = Égalité : le but monte d’un point, et la main passe.

## Fouls

foul-cause =
    { $foul ->
        [scratch] la blanche a été empochée
        [off-table] la { ball-name } est sortie de la table
        [no-contact] la blanche n’a touché aucune bille
        [wrong-ball] la { ball-name } ne devait pas être touchée en premier
        [behind-head-string] la blanche a touché une bille avant de franchir la ligne de départ
        [weak-break] la casse n’a ni empoché de bille ni envoyé quatre billes à la bande
        [bad-opening] la casse n’a pas envoyé à la bande la blanche et deux autres billes
        [wrong-pot] la { ball-name } est tombée alors qu’elle n’était pas à jouer
        [two-at-once] la { ball-name } a été touchée en même temps que la bille à jouer
        [push] la bille de choc a été jouée dans la { ball-name }, à laquelle elle était collée
        [jump] la blanche a sauté par-dessus une bille
        [behind-free-ball] ce coup a laissé un snooker derrière la bille libre
        [into-cushion] la bille de choc a été jouée dans la bande à laquelle elle était collée
        [not-red-first] le coup d’ouverture n’a pas attaqué directement la rouge
        [cornered] un second coup a laissé les deux billes dans le coin
       *[no-rail] aucune bille n’est tombée ni n’a touché de bande après le contact
    }
foul = Faute : { foul-cause }.
penalty-in-hand = L’adversaire a bille en main.
penalty-last-warning = L’adversaire a bille en main. Cela fait deux fautes de suite : à la troisième, c’est perdu.
penalty-behind-head-string = L’adversaire a bille en main derrière la ligne de départ.
penalty-points = L’adversaire marque { point-count }.
penalty-miss = C’est un miss, et l’adversaire marque { point-count }.
penalty-deduction = Cela coûte { point-count }.

## Choices

question-illegal-break = L’adversaire peut jouer la table telle quelle, ou demander une nouvelle casse, par l’un ou l’autre joueur.
question-eight-on-break = Le joueur qui a cassé peut continuer, avec la bille 8 remise sur la mouche, ou recasser.
question-foul-on-break = L’adversaire peut jouer la table telle quelle, ou prendre bille en main derrière la ligne de départ.
question-push-out = L’adversaire peut jouer, ou rendre la main.
offer-hand-back = Joue, ou rends la main.
offer-bad-opening = Joue la table telle quelle, ou fais recasser l’adversaire.
offer-miss = Joue, rends la main, ou fais replacer les billes pour un nouvel essai.
offer-respotted-black = Les scores sont à égalité. La noire est remise sur sa mouche, et le tirage au sort te donne le choix.
offer-frozen = Ta bille est collée à une autre. Joue en t’en écartant, ou fais-les remettre sur mouches.
choice-spot = Remettre sur mouches
choice-put-back = Replacer les billes
choice-play-on = Continuer
choice-take-in-hand = Prendre bille en main
choice-hand-back = Rendre la main
choice-rerack = Recasser
choice-rerack-for-opponent = Faire recasser l’adversaire

## The end of a rack

rack-won = La manche est gagnée : la { ball-name } a été empochée dans les règles.
loss-early-eight = La manche est perdue : la bille 8 est tombée avant la dernière bille du groupe.
loss-eight-on-foul = La manche est perdue : la bille 8 est tombée sur une faute, car { foul-cause }.
loss-uncalled-eight = La manche est perdue : la bille 8 est tombée dans la { pocket-name }, qui n’était pas annoncée.
loss-eight-off-table = La manche est perdue : la bille 8 est sortie de la table.
loss-third-foul = La manche est perdue : { foul-cause }, et c’est la troisième faute de suite.
loss-third-miss = La manche est perdue : c’est le troisième miss sur une bille entièrement visible.

## What is refused

refused-over = La manche est finie.
refused-must-choose = Choisis d’abord comment continuer.
refused-not-offered = Ce choix n’est pas proposé.
refused-not-in-hand = La { ball-name } n’est pas en main.
refused-cue-ball-needed = La bille de choc doit rester sur la table.
refused-off-the-cloth = Une bille doit reposer sur le tapis, à l’écart des bandes et des poches.
refused-occupied = La { ball-name } occupe déjà la place.
refused-past-head-string = La blanche doit être derrière la ligne de départ.
refused-outside-the-d = La blanche doit être dans le D.
refused-unsuited = Cette table ou ce score ne convient pas à ce jeu.
refused-must-call = Annonce d’abord une bille et une poche.
refused-cannot-call = La { ball-name } ne peut pas être annoncée maintenant.
refused-no-safety = On ne peut annoncer une défense qu’après la casse, et si chaque coup est annoncé.
refused-no-push-out = Le push-out n’est permis que juste après une casse sans faute au jeu de la 9.
refused-impossible = Cette position est impossible dans ce type de jeu.
refused-race = Un match se joue en 1, 2, 3, 5 ou 7 manches gagnantes.
refused-only-in-practice = C’est réservé à l’entraînement.
refused-nothing-to-undo = Il n’y a rien à annuler.
refused-not-now = Ce n’est pas possible maintenant.

typed-not-a-number = Ce n’est pas un nombre. Tape par exemple 2 ou 0,25.
typed-direction = La direction doit être comprise entre -360° et 360°.
typed-not-a-place = Tape deux nombres séparés par un espace, par exemple 50 40.

stroke-not-finite = L’une des valeurs du coup n’est pas un nombre fini.
stroke-speed = La vitesse de la queue doit être comprise entre 0,01 et 9 m/s.
stroke-elevation = L’inclinaison de la queue doit être comprise entre 0° et 90°.
stroke-miscue = Ce serait une fausse queue : le procédé doit frapper à un demi-rayon du centre au plus.

shot-no-cue-ball = La bille de choc n’est pas sur la table.
shot-too-many = Il y a plus de 22 billes.
shot-repeated = La { ball-name } figure deux fois.
shot-not-finite = La position, la vitesse ou l’effet de la { ball-name } n’est pas un nombre fini.
shot-too-wild = La { ball-name } va trop vite ou trop haut.
shot-outside = La { ball-name } n’est ni sur la table ni au-dessus.
shot-in-cushion = La { ball-name } empiète sur une bande.
shot-overlap = La { ball-name } empiète sur la { $other }.
shot-unsettled = Les billes ne se sont jamais arrêtées.

### The billiards coach.

## Show me

tool-coach = Conseil
coach-no-shot = Il n’y a aucun coup à montrer d’ici.
coach-set-cue = Régler la queue
coach-figures = En visant comme jusqu’ici, tu réussirais ce coup { $percent } fois sur 100.
coach-no-figures = Après quelques coups joués par toi-même, le coach te donnera tes chances.
coach-needs-both = À deux, vous devez tous les deux accepter le coach. Une partie jouée avec aide est signalée dans le classement.
coach-needs-all = Tout le monde doit accepter le coach. Une partie jouée avec aide est signalée dans le classement.
coach-allow = { $name } accepte
coach-waits-for = { $name } pourra accepter quand ce sera son tour.
advice-coach-asked = Ton adversaire demande le coach. Touche Conseil pour accepter.

why-break = Casse fort d’ici : c’est ce qui fait le plus souvent tomber une bille en laissant un coup à jouer.
why-pot =
    { $manner ->
       *[direct] Envoie la { ball-name } dans la { pocket-name }
        [bank] Envoie la { ball-name } par la bande dans la { pocket-name }
        [kick] Joue bande avant pour envoyer la { ball-name } dans la { pocket-name }
        [jump] Joue un saut pour envoyer la { ball-name } dans la { pocket-name }
        [masse] Joue un massé pour envoyer la { ball-name } dans la { pocket-name }
        [combination] Joue une combinaison pour envoyer la { ball-name } dans la { pocket-name }
    }
why-wins = { $pot }, et c’est gagné.
why-frees = { $pot }, ce qui dégage aussi la { ball-name }.
why-next = { $pot }, ce qui te place sur la { ball-name }.
why-stay = { $pot }, et tu gardes la main.
why-spares = { $pot }, ce qui sauve une vie.
why-carom =
    { $count ->
        [0] Joue sur la { ball-name }, puis droit sur l’autre bille : c’est le plus sûr.
        [one] Joue sur la { ball-name }, en une bande : c’est le plus sûr.
       *[other] Passe par la { ball-name } et { $count } bandes : c’est le plus sûr.
    }
why-snooker = Joue en défense : ton adversaire n’aura aucune bille en vue.
why-safety = Joue en défense : ton adversaire n’aura aucune bille facile.
why-hit = Rien de bon à jouer : contente-toi d’éviter la faute.
why-push-out = Joue un push-out : d’ici, tout autre coup profiterait davantage à ton adversaire.

## Review

review-title = Analyse
review-ahead = Qui menait
review-chart =
    { $shots ->
        [one] Graphique montrant qui menait, sur { $shots } coup
       *[other] Graphique montrant qui menait, sur { $shots } coups
    }
review-nothing = Aucun coup n’a coûté cher. Bien joué !
review-shot = Coup { $number } : { $name } y a perdu environ { $cost } % de chances de gagner
review-played = Le coup joué
review-better = Le meilleur coup
review-try = Essayer d’ici
fault-no-hit = Ta bille n’a rien touché.
fault-wrong-ball = Mauvaise bille : il y avait mieux à jouer.
fault-too-thin = Trop fin : prends plus de bille.
fault-too-thick = Trop plein : prends moins de bille.
fault-too-hard = Trop fort.
fault-too-soft = Pas assez fort.
fault-spin = Bonne bille et bonne force, mais il fallait un autre effet.

## Drills

drills-title = Exercices
drills-scoring = L’objectif rapporte 50 points, et jusqu’à 50 de plus si ta bille s’arrête dans le cercle.
drills-choose-pupil = Touche ton nom pour garder tes records.
drills-add-pupil = Choisis un exercice. Ajoute des personnes pour garder leurs records.
drill-best = Record { $best }
drill-score = Cela fait { $score } sur 100.
drill-score-and-best = { drill-score } Ton record est de { $best }.
drill-score-helped = { drill-score } La solution a été montrée : ce n’est donc pas un record.
drill-again = Réessayer
drill-next = Exercice suivant
drill-back = Retour
goal-pot =
    { $manner ->
       *[direct] Empoche la bille, et arrête-toi dans le cercle.
        [bank] Empoche la 1 par la bande, et arrête-toi dans le cercle.
        [kick] Touche une bande, puis la 1, empoche une bille, et arrête-toi dans le cercle.
        [jump] Empoche la 1 avec un saut, et arrête-toi dans le cercle.
        [masse] Empoche la 1 avec un massé, et arrête-toi dans le cercle.
        [combination] Empoche une autre bille avec la 1, et arrête-toi dans le cercle.
    }
goal-hide = Touche la 1, laisse-la masquée, et arrête-toi dans le cercle.
goal-carom = Réussis le carambolage, et arrête-toi dans le cercle.
drill-name =
    { $drill ->
       *[daily] Le coup du jour
        [straight] Une bille droite
        [side-pocket] Dans la poche du milieu
        [stop] L’arrêt sur place
        [long-stop] L’arrêt de loin
        [follow] Le coulé
        [draw] Le rétro
        [long-draw] Le rétro de loin
        [gentle-cut] Un angle léger
        [half-ball] L’angle naturel
        [thin-cut] Une finesse
        [along-the-rail] Le long de la bande
        [stun] L’angle droit
        [one-rail] Se replacer par la bande
        [running-side] L’effet à droite
        [check-side] L’effet à gauche
        [combination] Une combinaison
        [cross-bank] Un doublé en largeur
        [long-bank] Un doublé en longueur
        [kick] La bande avant
        [roll-behind] Se cacher en roulant
        [stop-behind] Se cacher sur place
        [jump] Un saut
        [masse] Un massé
        [blue] Snooker : la bleue
        [black] Snooker : la noire
        [long-red] Snooker : une rouge de loin
        [natural-carom] Carambole : le point naturel
        [opening] Trois bandes : le point de départ
        [round-the-table] Trois bandes : le tour de table
    }
drill-teaching =
    { $drill ->
       *[daily] { $task }
        [straight] { $task } Aligne le centre de la blanche sur le centre de la 1, et joue doucement.
        [side-pocket] { $task } C’est de face que la poche du milieu est la plus large, et frapper bas évite que la blanche y tombe.
        [stop] { $task } Frappe un peu bas : la blanche glisse jusqu’à la 1 et s’arrête net.
        [long-stop] { $task } Le tapis use l’effet rétro : plus la bille est loin, plus il faut frapper bas ou fort.
        [follow] { $task } Frappe haut, et la blanche continue de rouler après le contact.
        [draw] { $task } Frappe le plus bas possible, et la blanche revient.
        [long-draw] { $task } De plus loin, il faut plus de vitesse pour que le rétro tienne jusqu’au contact.
        [gentle-cut] { $task } Place la bille fantôme sur la ligne qui part de la poche et passe par la 1.
        [half-ball] { $task } Quand la blanche roule et prend à peu près demi-bille, elle dévie d’un tiers d’angle droit.
        [thin-cut] { $task } Une finesse transmet peu de vitesse : joue franchement, et attends-toi à voir la blanche voyager.
        [along-the-rail] { $task } Joue doucement : une bille lente tombe même si elle frôle la bande.
        [stun] { $task } Quand la blanche glisse, elle repart à angle droit de la bille qu’elle touche.
        [one-rail] { $task } Choisis l’angle avec le point d’attaque, et la distance avec la force.
        [running-side] { $task } L’effet latéral change l’angle de rebond sur la bande, et dévie un peu la blanche du côté opposé.
        [check-side] { $task } Le même coup avec l’effet opposé envoie la blanche tout à fait ailleurs.
        [combination] { $task } Dirige la 1 vers la 2 comme si la 1 était ta blanche.
        [cross-bank] { $task } Vise le reflet de la poche dans la bande, et n’oublie pas que la vitesse ferme l’angle.
        [long-bank] { $task } À cette distance, une petite erreur devient grande : utilise la visée fine.
        [kick] { $task } Imagine que la bande est un miroir, et vise le reflet de la 1.
        [roll-behind] { $task } Quand il n’y a rien de bon à empocher, envoie une bille d’un côté et cache l’autre.
        [stop-behind] { $task } L’arrêt sur place est la défense la plus sûre : tu n’as qu’une bille à doser.
        [jump] { $task } Lève la queue à mi-hauteur, et frappe franchement juste sous le centre.
        [masse] { $task } Lève la queue presque à la verticale, vise large, et frappe bas, du côté où tu veux tourner.
        [blue] { $task } Au snooker, les poches sont étroites : vise-les en plein milieu.
        [black] { $task } Joue la noire en bille glissée, et te revoilà parmi les rouges.
        [long-red] { $task } De loin, évite l’effet latéral : il écarte la blanche de sa ligne.
        [natural-carom] { $task } Prends la rouge demi-bille en laissant rouler : l’angle naturel mène à la jaune.
        [opening] { $task } Attaque la rouge avec de l’effet favorable, et fais le tour par la petite bande.
        [round-the-table] { $task } L’effet favorable entretient la vitesse de ta bille de bande en bande.
    }

## Groups

group-title = À trois ou plus
group-name =
    { $game ->
        [spock] Spock pour tous
        [killer] Killer
        [cutthroat] Cutthroat
        [doubles] Double
       *[saw] Scie pour tous
    }
group-about =
    { $game ->
        [killer] Billard de 2 à 8. Un coup chacun, pour empocher ou perdre une vie.
        [cutthroat] Billard à 3 ou 5. Empoche toutes les billes sauf les tiennes.
        [doubles] Billard par équipes. Les deux premiers contre les deux suivants.
       *[hands] De 3 à 8. Un point pour chaque arme que la tienne bat.
    }
group-which-way = Façon de jouer
group-way =
    { $way ->
        [five-rounds] 5 manches
        [seven-rounds] 7 manches
        [last-standing] Dernier en vie
        [by-turns] Par reprise
        [alternate-shots] Coups alternés
       *[three-rounds] 3 manches
    }
group-against = contre
group-leave-out = Retirer { $name }
group-needs =
    { $count ->
        [one] Touche encore un joueur.
       *[other] Touche encore { $count } joueurs.
    }
group-ready = Vous êtes { $count }.
group-round = Manche { $number }
group-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
lives-left =
    { $count ->
        [0] Hors jeu
        [one] { $count } vie
       *[other] { $count } vies
    }
group-no-peeking = Les autres, on ne regarde pas !
group-share-round = { $count } se partagent la manche
group-share-win = { $count } se partagent la victoire !
group-loses-life = { $name } perd une vie
group-is-out = { $name } est hors jeu
group-lose-lives = { $count } perdent une vie
group-beats = bat
group-beats-nobody = ne bat personne

## Aids

aids-title = Aides au billard
aids-short-title = Aides
aids-guide = Longueur du guide
aids-guide-choice =
    { $guide ->
        [off] Aucun
        [long] Long
       *[short] Court
    }
aids-calls = Annonces
aids-calls-choice =
    { $calls ->
        [never] Jamais
        [always] Toujours
       *[usual] Normal
    }
aids-start = Avance
aids-start-hint = Chaque cran vaut une bille de moins au pool, une vie de plus au Killer ou au Cutthroat, 7 points au snooker, ou un dixième des points à marquer.
aids-of = { $name } joue avec : { $aids }.
aids-list = { $others }, { $next }
aids-guide-told =
    { $guide ->
        [off] pas de guide
       *[long] guide long
    }
aids-calls-told =
    { $calls ->
        [never] pas d’annonce
       *[always] tout annoncé
    }
aids-balls =
    { $count ->
        [one] une bille de moins à empocher
       *[other] { $count } billes de moins à empocher
    }
aids-spares =
    { $count ->
        [one] une bille qui revient
       *[other] { $count } billes qui reviennent
    }
aids-wild = victoire avec toute bille à partir de la { $number }
aids-points =
    { $count ->
        [one] { $count } point d’avance
       *[other] { $count } points d’avance
    }
aids-lives =
    { $count ->
        [one] { $count } vie de plus
       *[other] { $count } vies de plus
    }
aids-were-used = Joué avec des aides

### Four in a row.

four-drop = { $name }, fais tomber un jeton
four-how = Touche une colonne, ou appuie sur son chiffre.
four-dropped = { $name } a joué la colonne { $column }.
four-disc =
    { $disc ->
        [disc-ring] anneau
       *[disc-star] étoile
    }
four-empty-column = Colonne { $column }, vide
four-column = Colonne { $column }, depuis le bas : { $discs }
four-line = Ligne gagnante de la colonne { $from } à la colonne { $to }
four-hint =
    { $outcome ->
        [won] La colonne { $column } gagne, si tu continues à bien jouer.
        [tied] La colonne { $column } assure le match nul.
       *[lost] Contre le meilleur jeu tu perds, mais essaie la colonne { $column }.
    }
four-move = Coup { $number } : { $name }, colonne { $column }
four-turning-point = Le coup { $number } a tout décidé : { $name }, colonne { $column }
four-mistake =
    { $outcome ->
        [tied] La victoire s’est échappée. { $better }
       *[lost] L’adversaire pouvait alors gagner. { $better }
    }
four-better =
    { $outcome ->
        [won] La colonne { $column } aurait gagné.
       *[tied] La colonne { $column } aurait assuré le match nul.
    }
four-sound =
    { $outcome ->
        [won] Bon coup : il garde la victoire.
        [tied] Bon coup : il garde le match nul.
       *[lost] Aucun coup ne suffisait contre le meilleur jeu.
    }
four-flawless = Aucune erreur du côté gagnant : rien ne pouvait sauver la partie.
