### Every word of Parlour, in English. docs/languages.md says how to translate it.
### A message without a capital is a clause that others refer to.

## Before the game has loaded. Each of these stays on one line, with no variants or references.

# In the language itself.
language-name = English
# ltr or rtl
language-direction = ltr
language = Language
parlour = Parlour
page-title = { $title } · Parlour
page-loading = Setting the table…
page-still-loading = One moment, the game is still loading…
mute = Mute
saw-title = Rock, Paper, Scissors, Saw
saw-short-title = Saw
home-title = Home
evening-title = Evening
standings-title = Standings
spock-title = Lizard Spock
tictactoe-title = Tic-tac-toe
four-title = Four in a row
arena-title = Arena
billiards-title = Billiards
saved-title = Saved data
saw-tagline = Two of you, one computer, three rounds.
saw-first-name = What is the name of the first player?
name-rule = { $min } to { $max } characters.
name-tap = Tap who is playing
continue = Continue
guest = Guest

failure = Parlour cannot run
failure-reload = Reload
failure-download = The game could not be downloaded. Check the connection, then reload.
failure-file = Browsers do not run it from a file. Run scripts/serve, or put this folder on a web server.
failure-no-wasm = It needs WebAssembly, which this browser lacks or has turned off (as Lockdown Mode does).
failure-damaged = The download is damaged, or this browser's WebAssembly is too old for it.
failure-no-chance = This browser gave no random numbers, so the computer cannot play.
failure-thinking = The computer could not think. Check the connection, then reload.
failure-stopped = Something went wrong and the game has stopped.
failure-too-old = This browser is too old for Parlour
failure-too-old-advice = It needs Safari 16, Chrome 108, Firefox 121 or later. On an iPad or iPhone, that means iPadOS or iOS 16, whichever browser you use.

## Once it has loaded

language-not-loaded = That language could not be downloaded. Check the connection, and choose it again.
number = { $number }
# Adds one more to a list.
list = { $earlier }, { $next }

# Names that Parlour gives. They are stored in English, and shown like this.
stock-name =
    { $stock ->
       *[guest] { guest }
        [second-guest] Guest 2
        [first-player] Player 1
        [second-player] Player 2
        [computer] Computer
        [random] Computer (random)
        [mindreader] Mind Reader
        [easy] Computer (easy)
        [medium] Computer (medium)
        [perfect] Computer (perfect)
        [expert] Computer (expert)
    }
stock-repeated = { $name } { $number }

### What every game says.

## The bar

people-title = People
room-title = Room

leave-table = Leave { $name } waiting?
leave-table-kept = The game is not over. The room stays open, and Back to the game leads here again.
leave-anyway = Leave anyway
stay-here = Stay here

## Buttons

back-to-menu = Back to menu
back-to-evening = Back to the evening
cancel = Cancel
close = Close
delete = Delete
delete-named = Delete { $name }
face-to-face = Face to face
go = Go
invite-a-friend = Invite a friend
play-again = Play again
rename = Rename
rename-named = Rename { $name }
rules = Rules
share = Share
show-more = Show more ({ $shown } of { $total })
start-again = Start again
keep-playing = Keep playing
leave-game = Leave game
try-again = Try again
part-not-downloaded = Part of Parlour could not be downloaded. Check the connection. If it still fails, reload the page.
undo = Undo
turns-versus = vs
turns-score =
    { $ties ->
        [0] { $x } – { $o }
       *[other] { $x } – { $o } ({ $ties } tied)
    }
turns-tie = It is a tie
working = Thinking
turns-thinking = { $name } is thinking…
turns-hint = Hint
yes-delete = Yes, delete

goodbye = Goodbye
not-now = That cannot be done right now.
percent = { $percent }%

## Menus

menu = Menu
menu-entry = { $number }. { $label }
menu-choice = Menu choice
menu-hint = Or type a number from 1 to { $count } and press Enter.
menu-unknown = That is not on the menu. Type a number from 1 to { $count }.

## Names

name-rule-second = { $min } to { $max } characters, and different from the first name.
name-empty = The name is empty. Type a name first.
name-has-control = That name contains a control character. Type it again instead of pasting it.
name-has-override = That name contains a hidden character that overrides the text direction. Type it again instead of pasting it.
name-invisible = That name has nothing visible in it. Use letters, digits or symbols.
name-too-short = That name is too short: it needs at least { $min } characters and has { $length }. Try adding a surname or initial.
name-as-person = Play as { $name } anyway
name-too-long = That name is too long: it can have at most { $max } characters and has { $length }. Try a nickname.
name-not-different = The two names must be different, and not just in their capitals.
name-taken = { $name } is already playing. { name-not-different }
recent-names = Recent names
name-no-room = The household has its 200 people, so a new name plays as a guest.
everyone = All { $count }
add-people = Add people

## Links

link = Link
copy-link = Copy link
share-link = Share link…
link-copied = Copied.
link-not-copied = This browser would not copy it. Copy the selected text yourself.
link-part-missing = Its “{ $part }” part is missing, so it may have been cut short.
link-part-garbled = Its “{ $part }” part is garbled.
link-altered = It does not match its check number, so part of it was changed or lost.
link-newer = A newer version of Parlour made it.

## Storage

storage-cause =
    { $storage ->
        [blocked] this browser blocks storage
        [silent] this browser's storage does not answer
       *[full] this browser's storage is full
    }
unreadable-cause =
    { $unreadable ->
        [newer] a newer version of Parlour wrote it
       *[damaged] it is damaged
    }
session-unreadable = This tab's last game could not be resumed: { unreadable-cause }. This is a fresh start.
session-unsaved = You can play on, but { storage-cause }, so leaving or reloading will lose this game.
unfinished = { $game } was left unfinished.
unfinished-carry-on = Carry on
unfinished-forget = Forget it
new-game-question = Start a new game?
new-game-confirm = Yes, new game
new-game-replaces = A new game takes the place of the unfinished one ({ $game }).
household-unsaved = People and results are not being saved, because { storage-cause }. You can play on; download them from Saved data to keep them.
household-unread = People and results cannot be read, because this browser's storage does not answer. Nothing has been deleted. You can play on, and new results wait until it does.
household-log-full = The log has its limit of 100,000 results, so new ones are not added. On Saved data, download everything and then delete the results.
household-details = Saved data

game-name =
    { $game ->
       *[saw] Saw
        [spock] Lizard Spock
        [tictactoe] Tic-tac-toe
        [fourinarow] Four in a row
        [arena] Arena
        [fairfight] Fair fight
        [draft] Draft
        [eightball] Eight-ball
        [nineball] Nine-ball
        [tenball] Ten-ball
        [straightpool] Straight pool
        [snooker] Snooker
        [sixred] Six-red snooker
        [threecushion] Three-cushion
        [straightrail] Straight rail
        [killer] Killer
        [cutthroat] Cutthroat
    }

### What Saw and Lizard Spock share.

weapon-label =
    { $weapon ->
       *[rock] Rock
        [paper] Paper
        [scissors] Scissors
        [saw] Saw
        [lizard] Lizard
        [spock] Spock
    }
# The same inside a sentence.
weapon-noun =
    { $weapon ->
       *[rock] rock
        [paper] paper
        [scissors] scissors
        [saw] saw
        [lizard] lizard
        [spock] Spock
    }

## Rules

what-beats-what = What beats what
diagram = Diagram of what beats what
diagram-caption = Each arrow points at the loser. The same pick ties.

## A round

computer-chose = Computer chose { weapon-label }
player-chose = { $name } chose { weapon-label }
both-chose = Both chose { weapon-noun }.
round-outcome =
    { $outcome ->
        [won] { $name } wins this round
        [lost] The computer wins this round against { $name }
       *[tied] This round is a tie for { $name }
    }

## The Mind Reader

opponent = Opponent
opponent-random = Random
opponent-random-hint = It picks by pure chance.
opponent-reader = Mind Reader
opponent-reader-hint = It learns your habits, but never peeks.

reader-too-soon = The Mind Reader is still getting to know you.
reader-outguessed = You have been fooling the Mind Reader, so it made no guess.
reader-expected = The Mind Reader expected { weapon-noun }, and was { $percent }% sure.
reader-one-pick = It has one pick for you both, and chose for the two of you together.
reason-times = { $count } times in { $total }
reason-favourite = You had picked it in { $count } of your last { $total } rounds.
reason-sequel =
    { $picks ->
        [one] It had followed your last pick { reason-times }.
       *[other] It had followed your last { $picks } picks { reason-times }.
    }
reason-moment = At such moments you had picked it { reason-times }.
reason-stay = At such moments you had kept your weapon { reason-times }.
reason-stronger = At such moments you had moved to what beats your last pick { reason-times }.
reason-weaker = At such moments you had moved to what your last pick beats { reason-times }.
reason-answer = It beats what the computer often picks at such moments.
reason-mixed = No one habit stood out, so it went by small hints.
reader-habits = Habits
reader-change-later = The opponent can be changed before a game’s first pick.
reader-hit-rate = Right in { $right } of { $guesses } guesses ({ $percent }%).
reader-hit-chance = The line is that share as it went. Chance, dotted, is { $percent }%.
reader-knows-nothing = The Mind Reader knows nothing about you.
reader-forget = Forget
reader-forget-named = Forget { $name }
reader-forget-question = Make the Mind Reader forget { $name }?
reader-forget-loss = It starts learning afresh. Wins, losses and ties stay.
reader-forget-confirm = Yes, forget

habits-of = Habits of { $name }
habits-none = No habit stands out yet.
habit-cycle = You go round and round: { $weapons }.
habit-cycle-evidence = For the last { $rounds } rounds
habit-when =
    { $after ->
       *[anything] Overall
        [won] After a win
        [lost] After a loss
        [tied] After a tie
        [rock] After rock
        [paper] After paper
        [scissors] After scissors
        [saw] After saw
        [lizard] After lizard
        [spock] After Spock
    }
habit-rate =
    { $tenths ->
        [one] 1 time in 10
       *[other] { $tenths } times in 10
    }
habit-pick = { habit-when } you pick { weapon-noun } { habit-rate }.
habit-stay = { habit-when } you keep the same weapon { habit-rate }.
habit-switch = { habit-when } you switch to { weapon-noun } { habit-rate }.
habit-evidence =
    { $total ->
        [one] { $count } of 1 round
       *[other] { $count } of { $total } rounds
    }
# Under the column for picking the same weapon again.
habit-same = same

### Rock, Paper, Scissors, Saw.

saw-second-name = What is the name of the second player?
saw-welcome = Welcome, { $name }! Who is playing with you?

## The menu

saw-menu-lead = What will it be, { $first } and { $second }?
saw-play = Play game
saw-show-rules = Show game rules
saw-show-statistics = Show statistics
saw-exit = Exit

saw-duel = Duel each other
saw-start-over = Start over
saw-start-over-question = Start over with new players?
saw-start-over-loss = This forgets { $first } and { $second }, and all their statistics.
saw-start-over-confirm = Yes, start over

## A game

saw-round = Round { $number } of { $rounds }
saw-tally = { $won } won, { $lost } lost, { $tied } tied
saw-choose = { $name }, choose your weapon
saw-no-peeking = No peeking, { $name }!
saw-has-chosen = { $name } has chosen in secret.
saw-next-round = Next round
# Why $winner beats $loser.
saw-reason =
    { $winner ->
       *[rock] { $loser ->
           *[scissors] Rock breaks scissors.
            [saw] Rock breaks saw.
        }
        [paper] Paper covers rock.
        [scissors] Scissors cut paper.
        [saw] { $loser ->
           *[scissors] Saw cuts through scissors.
            [paper] Saw cuts through paper.
        }
    }
saw-game-outcome =
    { $outcome ->
        [won] { $name } wins the game against the computer!
        [lost] The computer wins the game against { $name }
       *[tied] The game is a tie between { $name } and the computer
    }

saw-both-win = { $first } and { $second } win!
saw-one-wins = { $name } wins!
saw-computer-wins = The computer wins!
saw-computer-beats = The computer beats { $name }!
saw-all-tie = It is a tie all round!

saw-leave-question = Leave this game, { $first } and { $second }?
saw-leave-loss = The rounds you have seen still count, but an unfinished game does not.

## The rules

saw-rules = Game rules
saw-victories =
    { $weapon ->
       *[rock] Rock breaks scissors and saw.
        [paper] Paper covers rock.
        [scissors] Scissors cut paper.
        [saw] Saw cuts through scissors and paper.
    }
saw-defeats =
    { $weapon ->
       *[rock] Loses to paper.
        [paper] Loses to scissors and saw.
        [scissors] Loses to rock and saw.
        [saw] Loses to rock.
    }
saw-how-to-play = How to play
saw-how-to-play-text = In each round { $first } picks a weapon in secret, and then { $second } does: tap one, or press 1 to 4. The computer makes one random pick and uses it against you both. Each of you plays the computer, not the other. Before a game's first pick you can swap it for the Mind Reader, which learns your habits from finished rounds.
saw-winning-a-round = Winning a round
saw-winning-a-round-text = You win a round when your weapon beats the computer's. The same pick ties. The weapons are unequal on purpose.
saw-winning-a-game = Winning a game
saw-winning-a-game-text = A game is always three rounds. Win more of them than you lose and the game is yours; equal numbers tie. If you leave early, the rounds count but the game does not.
saw-winning-the-title = Winning the overall title
saw-winning-the-title-text = The title goes to whoever has won the most games, then to whoever has lost the fewest. If both figures match, it is a tie.

## Statistics

saw-statistics = Statistics
saw-statistics-lead = { $first } and { $second } against the computer
saw-column-name = Name
saw-rounds-won = Rounds won
saw-rounds-lost = Rounds lost
saw-rounds-tied = Rounds tied
saw-games-won = Games won
saw-games-lost = Games lost
saw-games-tied = Games tied
saw-champion = Overall winner: { $name }
saw-no-champion = Overall winner: tie

saw-thanks = Thanks for playing, { $first } and { $second }!
saw-final-standings = Final standings
saw-cleared = Your names and scores are cleared, unless you undo now.
saw-results-stay = People and their finished games stay in the standings.

### Scissors, paper, rock, lizard, Spock.

spock-welcome = Welcome to Scissors, paper, rock, lizard, Spock, please enter your name below to load existing data or create new save:
spock-carry-on = Or carry on as:
spock-save-gone = The save for { $name } was renamed or deleted outside this tab.
spock-roster-full = There is no room for a new player: the limit is 1,100. Delete one on the leaderboard first.

## Play

spock-total = Wins: { $won }, Losses: { $lost }, Ties: { $tied }
spock-instructions = Instructions
spock-pick-one = Pick one of the five, { $name }
spock-how = The computer picks one too. Each beats two of the others and loses to two.
spock-victories =
    { $weapon ->
       *[rock] Rock crushes lizard and scissors.
        [paper] Paper covers rock and disproves Spock.
        [scissors] Scissors cut paper and decapitate lizard.
        [lizard] Lizard poisons Spock and eats paper.
        [spock] Spock smashes scissors and vaporises rock.
    }
# Why $winner beats $loser.
spock-reason =
    { $winner ->
       *[rock] { $loser ->
           *[lizard] Rock crushes lizard.
            [scissors] Rock crushes scissors.
        }
        [paper] { $loser ->
           *[rock] Paper covers rock.
            [spock] Paper disproves Spock.
        }
        [scissors] { $loser ->
           *[paper] Scissors cut paper.
            [lizard] Scissors decapitate lizard.
        }
        [lizard] { $loser ->
           *[spock] Lizard poisons Spock.
            [paper] Lizard eats paper.
        }
        [spock] { $loser ->
           *[scissors] Spock smashes scissors.
            [rock] Spock vaporises rock.
        }
    }
spock-you-picked = You picked { weapon-label }.
spock-are-you-sure = Are you sure?
spock-yes = Yes
spock-go-back = Go back
spock-pick-again = Pick again, or Stop to finish.
spock-confirm-each = Confirm each pick
spock-stop = Stop

spock-type-pick = Or type your pick
spock-type-hint = Its first letters will do.
spock-type-answer-hint = Press Enter for yes, or type no.
spock-options = Rock, Paper, Scissors, Lizard, Spock or Stop
# What may be typed for each option, with commas between spellings. English is always understood too.
spock-typed-words =
    { $option ->
       *[rock] rock
        [paper] paper
        [scissors] scissors
        [lizard] lizard
        [spock] spock
        [stop] stop
        [yes] yes
        [no] no, go back
    }
spock-typed-unknown = That is not an option. Type { spock-options }.
spock-typed-ambiguous = That could mean more than one option. Type more of { spock-options }.
spock-typed-no-answer = That is not an option. Type Yes or Go back, or else { spock-options }.

## Stop

spock-ahead = { $name } is beating the computer!
spock-behind = The computer is ahead of { $name }
spock-level = { $name } is level with the computer
spock-farewell = See you soon, { $name }
spock-thanks = Thank you for playing, your wins and losses will be saved under your name for next time you play, please give the program a bit of time to save to avoid data loss.
spock-stopped-saved = { spock-thanks } That time is already up: { spock-saved }
spock-stopped-not-saved = { spock-thanks } That is what should happen, but this time it has failed, and waiting will not help. { spock-not-saved }
spock-saved = Saved. It is safe to close this page.
spock-not-saved = Your total is not saved in this browser.
spock-change-player = Change player

## The leaderboard

spock-leaderboard = Leaderboard
spock-leaderboard-order = Most wins first
spock-back-to-game = Back to game
spock-nobody = Nobody has played yet.
spock-column-name = Name
spock-wins = Wins
spock-losses = Losses
spock-ties = Ties
spock-win-rate = Win rate
spock-best-streak = Best streak
spock-favourite = Favourite pick
spock-change = Change
# In a cell with no figure yet.
spock-no-figure = –

spock-new-name = New name
spock-name-has-save = There is already a save under that name. Choose another.
spock-save-missing = That player's save is gone or cannot be read.
spock-delete-question = Delete { $name }?
spock-delete-loss = Their wins, losses and ties go for good.
spock-delete-whole-loss = { spock-delete-loss } Those rounds leave the standings too.

### Tic-tac-toe. $mark is X or O.

tictactoe-tagline = Three in a row wins.
tictactoe-name = What is your name?
tictactoe-guest-name = What is the name of the second player?
tictactoe-guest-lead = Who is playing with you, { $name }?
tictactoe-welcome = Welcome, { $name }!
tictactoe-thanks =
    { $games ->
        [one] Thanks, { $name }! You finished 1 game this time.
       *[other] Thanks, { $name }! You finished { $games } games this time.
    }
tictactoe-watched = The computers played { game-count } by themselves.
game-count =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }

## Email

email-question = What is your email address?
email-use = It has one use: it addresses an “Email my results” link, which opens your own mail app. It is never stored or sent.
email-skip = Skip
email-no-at = An email address needs an @, as in ada@example.org. Or press Skip.
email-no-mailbox = An email address needs text before its @.
email-no-domain = An email address needs text after its @.
email-too-long = That address is too long: it can have at most 254 characters.
email-no-dot = Your email address has no dot in its domain. Is its ending missing?
email-results = Email my results
email-subject = My tic-tac-toe results
email-played = Games played: { $games }
email-latest = The latest:
email-game =
    { $ending ->
        [X] { $x } (X) beat { $o } (O)
        [O] { $x } (X) lost to { $o } (O)
       *[tie] { $x } (X) tied with { $o } (O)
    }

## The menu and the set-up

tictactoe-menu-lead = What will it be, { $name }?
tictactoe-play-computer = Play the computer
tictactoe-two-players = Two players
tictactoe-computers = Computer against computer
tictactoe-exit = Exit

tictactoe-which-mark = X or O, { $name }?
tictactoe-x-first = X goes first.
tictactoe-guest-mark = X goes first. { $name } takes the other mark.
tictactoe-play-as = Play as { $mark }
tictactoe-level = Computer's level
tictactoe-level-of = { $mark }'s level
tictactoe-easy = Easy
tictactoe-medium = Medium
tictactoe-perfect = Perfect
tictactoe-all-recorded = Every game goes into the record.
tictactoe-watch = Watch a game
tictactoe-run = Run { $games } games
tictactoe-batch-played = { $games } games played
tictactoe-results = Results
tictactoe-player = Player
tictactoe-won = Won
tictactoe-lost = Lost
tictactoe-tied = Tied

## A game

# For screen readers, before a player's name.
tictactoe-mark-label = { $mark }:{ " " }
turns-numbered-player = Player { $number }
tictactoe-place = { $name }, place your { $mark }
tictactoe-wins = { $name } wins as { $mark }!
tictactoe-how = Tap a square, or press its digit.
tictactoe-took = { $name } took square { $square }.
tictactoe-square = Square { $square }, { $mark }
tictactoe-empty-square = Square { $square }, empty
tictactoe-prospect =
    { $outcome ->
        [won] wins
        [lost] loses
       *[tied] ties
    }
tictactoe-hinted-square = Square { $square }, { tictactoe-prospect }
tictactoe-line = Winning line from square { $from } to { $to }
tictactoe-leave-question = Leave this game?
tictactoe-leave-loss = An unfinished game is not recorded.
tictactoe-change-marks = Change marks
tictactoe-change-level = Change level

tictactoe-taken = Square { $square } is already taken.
tictactoe-move-after-end = There is a move after the game is over.
tictactoe-bad-move = { $problem } Choose another.
tictactoe-not-a-square = That is not a square. Press a digit from 1 to 9.
tictactoe-computers-turn = It is the computer's turn.

## The record

record = Game record
record-empty = Finish a game, or import some, and it will be here.
record-share = Share CSV…
record-download = Download CSV
record-import = Import CSV
record-ending =
    { $ending ->
        [X] X wins.
        [O] O wins.
       *[tie] A tie.
    }
record-detail = { record-ending } { $when }
record-replay = Replay
record-replay-game = Replay game { $number }
record-delete-game = Delete game { $number }
record-delete-all = Delete all
record-delete-question = Delete this game?
record-delete-all-question = Delete the whole record of { game-count }?
record-delete-loss = This cannot be undone.
record-delete-game-loss = Game { $number }: { $x } (X) against { $o } (O). { record-ending } { record-delete-loss }
record-delete-dated-game-loss = Game { $number }: { $x } (X) against { $o } (O), { $when }. { record-ending } { record-delete-loss }
record-deleted = Deleted.
record-cause = the record would pass its limit of 20,000 games. Download it, then delete some
record-full = New games will not be saved: { record-cause }.
record-not-saved = Not saved: { record-cause }.
record-waiting =
    { $games ->
        [one] 1 tic-tac-toe game is waiting for room in the record. It is in the CSV download but not in a backup, and is lost if this page closes first.
       *[other] { $games } tic-tac-toe games are waiting for room in the record. They are in the CSV download but not in a backup, and are lost if this page closes first.
    }
record-download-waiting =
    { $games ->
        [one] Download only this game
       *[other] Download only these games
    }

replay-start = Replay of { $moves } moves
replay-move = Move { $number } of { $moves }: { $mark } on { $square }.
replay-last-move = { replay-move } { record-ending }
replay-previous = Previous move
replay-next = Next move

## Importing

import-refused = { $problem } Nothing was imported.
import-no-room = Nothing was imported, because { record-cause }.
import-done = Imported { game-count }.
import-known = Already in the record: { game-count }.
import-updated = Updated from the file: { game-count }.
import-kept = Different in the file, and kept as recorded: { game-count }.
import-repeated = Repeated in the file with the same id, and counted once: { game-count }.
import-renumbered = Given a new id, because a different game had theirs: { game-count }.
import-doubts = With an uncertain date: { game-count }.
# $columns is a list of the two kinds of column below.
import-unused-columns =
    { $count ->
        [one] This column was not used: { $columns }.
       *[other] These columns were not used: { $columns }.
    }
import-many-unused-columns = These columns and others were not used: { $columns }.
import-titled-column = “{ $title }”
import-untitled-column = column { $number } (no heading)
import-title-rows =
    { $rows ->
        [one] 1 row above the header was skipped.
       *[other] { $rows } rows above the header were skipped.
    }
import-zone = In an imported file, a time with no zone is taken as UTC.
import = Import
import-undecided = Nothing has been imported yet.
import-files = They came from { $files } files.
import-check-files = Some files need a look
import-file-skipped = Left out: { $problem }
import-file-bad-rows =
    { $rows ->
        [one] 1 row is left out.
       *[other] { $rows } rows are left out.
    }
import-differences =
    { $games ->
        [one] 1 game differs from the record
       *[other] { $games } games differ from the record
    }
import-bad-rows =
    { $rows ->
        [one] 1 row cannot be imported
       *[other] { $rows } rows cannot be imported
    }
import-waiting = Nothing has been imported yet. Go on without them, or fix the file.
import-the-rest = Import the other { game-count }
import-problems = What is wrong

difference-game = Game { $number }
difference-id = Both have the id { $id }
difference-in-record = In the record
difference-in-file = In the file
# For screen readers, before what differs.
difference-label = Different:{ " " }
difference-moves = X took { $x }. O took { $o }.
difference-moves-of = { $mark }: { $squares }
difference-no-date = No date
difference-no-mode = No mode
difference-for-all = For all { game-count }
difference-for-one = For game { $number }
difference-keep = Keep
difference-add = Add
difference-update = Update
difference-will-keep = The record's game stays as it is, and the file's is left out.
difference-will-add = They are two games. The file's is added, under a new id.
difference-will-update = The record's game takes the file's changes.

# Column names and modes are the file's own, and are the same in every language.
csv-no-header = The file has no header row with the columns player_1_moves and player_2_moves.
csv-missing-column = The header has no { $column } column.
csv-repeated-column = The header has two { $column } columns. Remove or rename one.
csv-open-quote = Line { $line }: A quotation mark opens here and never closes.
csv-too-many-games = The file has more than 20,000 games, which is the limit.
csv-too-many-columns = Line { $line } has more than 16,384 columns, which is the limit.
csv-line = Line { $line }: { $problem }
csv-not-a-square = “{ $cell }” is not a square. Write moves as digits from 1 to 9, such as 5 1 9.
csv-moves-as-date = “{ $cell }” looks like moves that a spreadsheet turned into a date. Write them as 5 1 9.
csv-out-of-turn =
    { $first ->
        [one] The players do not take turns: player 1 has 1 move and player 2 has { $second }.
       *[other] The players do not take turns: player 1 has { $first } moves and player 2 has { $second }.
    }
csv-no-moves = The row has no moves.
csv-unfinished = The game is unfinished.
csv-wrong-result = The result says “{ $cell }”, but the moves give { $result }.
csv-unknown-mode = “{ $cell }” is not a mode. Write single, two-player or computers.
csv-bad-name = Player { $player }: { $problem }
csv-too-long =
    { $part ->
       *[id] The id is longer than 64 characters.
        [date] The date is longer than 64 characters.
    }
csv-too-many-cells = The row has more cells than the header. Put quotation marks around a cell with commas.
csv-ambiguous-date = The date “{ $cell }” could have its day or its month first, so it is kept as written.
csv-unclear-year = The year of “{ $cell }” could be read in two ways, so the date is kept as written. Put the whole year first, as in 2026-03-14.
csv-unknown-date = “{ $cell }” is not a date that Parlour knows, so it is kept as written.

## The analysis

analysis = Statistical analysis
analysis-no-games = No data yet. Finish a game, or import some into the game record.
analysis-no-match = No data: no game matches these filters.
analysis-no-data = No data
analysis-seat = Player { $number } ({ $mark })
analysis-both-marks = Both
analysis-from = From
analysis-until = Until
analysis-undated = Left out for having no date: { game-count }.
analysis-people = Each person’s results
analysis-people-scope = As X and as O together, in the chosen mode and dates.
analysis-openings-both = Games won with either mark, by X's first square
analysis-export-people = People (CSV)
analysis-export-moves = Moves (CSV)
analysis-export-openings = Openings (CSV)
analysis-print = Print
analysis-statistic = Statistic
analysis-frequency = Frequency
analysis-mean = Mean
analysis-median = Median
analysis-mode = Mode
analysis-name = Name
analysis-everyone = Everyone
analysis-game-mode = Game mode
analysis-all-modes = All modes
analysis-against-computer = Against the computer
analysis-skip-computers = Leave out computer-only games

analysis-move = Move
analysis-nth-move =
    { $number ->
        [1] First move
        [2] Second move
        [3] Third move
        [4] Fourth move
       *[5] Fifth move
    }
analysis-overall = Overall
analysis-frequencies = How often each square is chosen
analysis-figures = The square chosen
analysis-figures-table = Squares chosen
analysis-numbering = Squares are numbered 1 to 9, by rows.
analysis-moves-counted = Moves counted
analysis-openings = Win rate of each opening
analysis-openings-table = Games that player { $number } won, by X's first square
# Under a percentage.
analysis-out-of = of { $games }

### The Arena.

arena-welcome = Welcome to the Arena
arena-tagline = Name two fighters, roll their abilities, and see what luck deals them.
arena-enter = Enter the arena
arena-name-fighter = Name your fighter
arena-name-lead = Type a name, or continue with the one offered.
arena-first-name = What is the first fighter called?
arena-second-name = What is the second fighter called?
arena-unrolled = What are they made of?
arena-roll = Roll abilities
arena-change-names = Change names
arena-rolled = Your fighters, before gear
arena-new-match = New match

## Kinds of match

arena-kind = Kind of match
arena-next-match = The next match
arena-classic = Classic
arena-classic-about = One deal, however it falls.
arena-fair-about = Dealt until it is close, and short enough to watch.
arena-draft-about = Take turns to pick the gear.
arena-a-person = A person
arena-who-drafts = Who picks for { $name }?
arena-handicap = Gear could not even them, so { $name } has a handicap of { $bonuses }.
arena-rules-kinds = Kinds of match
arena-rules-kinds-text = Classic is the deal above. A fair fight deals again until each side has a chance of 35% to 65%, and raises abilities if gear cannot even them. In a draft, each takes six picks from a table: one weapon, and five items. A cursed item goes to the other fighter.

draft-pick =
    { $left ->
        [one] { $name }, make your last pick
       *[other] { $name }, pick one ({ $left } to go)
    }
draft-is-picking = { $name } is picking…
draft-done = The picks are made
draft-table = The armoury and the bag
draft-taken = (taken)
draft-no-room = no room
draft-damage = Damage { arena-rolls }
draft-stalemate = Neither can hurt the other yet
draft-rules = One pick is your weapon; until then the odds count an axe. A curse goes to the other fighter. Each tile says how it would move your odds.

arena-look = Look
arena-look-of = Look of { $name }
arena-look-first = Red beard
arena-look-second = Ponytail
arena-show-dice = Show the dice

## The toolbar and its questions

arena-back = Back to the arena
arena-gear = Gear
arena-leave-replay = Leave replay
arena-new-fighters = New fighters
arena-new-fighters-question = Roll new fighters?
arena-new-fighters-loss = This forgets their abilities and the series score.
arena-new-fighters-confirm = Yes, new fighters
arena-adopt-question = Play on with these fighters?
arena-adopt-replaces = They replace your own fighters and your series score.
arena-adopt-starts = They start a new series in your arena.
arena-adopt-confirm = Yes, play on
arena-share = Share this match
arena-share-purpose = The link replays it blow for blow.

## A fighter's card

arena-strength = STR
arena-constitution = CON
arena-dexterity = DEX
arena-charisma = CHA
arena-unknown-score = ?
arena-was = was { $score }
arena-health = Health
arena-health-of = Health { $health }
arena-unknown-health = Health ?

arena-katanas = katanas
arena-broadsword = broadsword
arena-two-handed-sword = two-handed sword
arena-axe = axe
arena-flail = flail
arena-fists = fists
arena-rolls = { $low }–{ $high }
arena-halved-rolls = halved to { $low }–{ $high }: { $ability } under { $needed }
arena-fixed-roll = always 1

gear-of = Gear of { $name }
gear-total-headgear = Headgear: { $count }
gear-total-potions = Potions: { $count }
gear-total-belts = Belts: { $count }
gear-total-footwear = Footwear: { $count }
gear-total-curses = Cursed: { $count }
gear-in-use = In use
gear-not-used = Not used
gear-all-fitted = Everything fitted
gear-cursed = cursed
gear-adds = { $ability } +{ $amount }
gear-takes = { $ability } −{ $amount }
gear-no-room = No room: needs { $needed }, { $free } free
gear-has-footwear = Already has footwear
gear-has-headgear = Already has headgear

gear-tin-cap = Tin cap
gear-iron-helm = Iron helm
gear-great-helm = Great helm
gear-might-potion = Might potion
gear-vigour-potion = Vigour potion
gear-speed-potion = Speed potion
gear-charm-potion = Charm potion
gear-belt-size =
    { $size ->
        [small] small
       *[medium] medium
        [large] large
    }
gear-bear-belt = Bear belt, { gear-belt-size }
gear-tiger-belt = Tiger belt, { gear-belt-size }
gear-lion-belt = Lion belt, { gear-belt-size }
gear-badger-belt = Badger belt, { gear-belt-size }
gear-stag-belt = Stag belt, { gear-belt-size }
gear-fox-belt = Fox belt, { gear-belt-size }
gear-clogs = Clogs
gear-trail-boots = Trail boots
gear-winged-boots = Winged boots

## The deal

arena-opener = { $name } attacks first
arena-higher-charisma = Higher Charisma starts: { $higher } against { $lower }.
arena-equal-charisma = Both have Charisma { $charisma }, and the first fighter starts on a tie.
arena-draw = A draw: neither can hurt the other
arena-never-hits = { $attacker } can never hit { $defender }: the best attack, { $attack }, does not beat the worst defence, { $defence }.
arena-never-wounds = { $attacker } can never wound { $defender }: the hardest blow, { $blow }, does not beat Constitution { $armour }.
arena-chance = Chance to win
arena-first-chance = The first fighter's chance to win
arena-tiny-chance = <0.1%
arena-huge-chance = >99.9%
arena-fight = Fight!
arena-back-to-fight = Back to the fight

## The fight

arena-turn = Turn { $number }
arena-wins = { $name } wins!
arena-health-left = { $health } / { $full }
arena-victory = Victory!
arena-evaded = Evaded!
arena-blocked = Blocked!
arena-damage = −{ $damage }
arena-play = Play
arena-pause = Pause
arena-step = Step
arena-speed = Speed { $factor }×
arena-skip = Skip to end
arena-rematch = Rematch
arena-watch-again = Watch again

arena-log = Log
arena-turns = Turns
arena-no-blows = No blow has been struck yet.
arena-older-turns = Turns before { $number } are no longer shown.
arena-turn-evaded = { $number }. { $attacker } attacks { $defender }: evaded, { $health } health left.
arena-turn-blocked = { $number }. { $attacker } attacks { $defender }: blocked, { $health } health left.
arena-turn-wound = { $number }. { $attacker } attacks { $defender }: { $damage } damage, { $health } health left.
arena-attack-rolls = Attack: STR { $strength } + { $attack } against DEX { $dexterity } + { $defence }.
arena-blow-rolls = { arena-attack-rolls } Blow: STR { $strength } + { $blow } − CON { $constitution }.

arena-series-score = Series score
arena-series = Series
arena-won = Won
arena-lost = Lost
arena-drawn = Drawn

## Links

arena-link-too-new = This link is too new
arena-link-damaged = This link is damaged
arena-link-refused = The match cannot be replayed. { $problem }
arena-go = Go to the arena
arena-link-number = Its “{ $part }” part is not a valid number.
arena-link-abilities = Its “{ $part }” part is not four numbers from 6 to 18.
arena-link-name = Its “{ $part }” part is not a usable name.

## The rules

arena-rules = Arena rules
arena-rules-fighters = Fighters
arena-rules-fighters-text = Strength (STR), Constitution (CON), Dexterity (DEX) and Charisma (CHA) are each the best three of four dice, with ones rerolled: 6 to 18. Gear changes them, never below 1. Health is the sum of the four, gear included.
arena-rules-gear-text = Each fighter is dealt 20 items from a new bag, and puts on whatever still fits, in the order dealt. A quarter of the bag is cursed: it takes away instead of adding.
arena-rules-headgear = Headgear
arena-rules-headgear-text = CON by 1–3. Only one.
arena-rules-potions = Potions
arena-rules-potions-text = One ability by 1–4. Any number.
arena-rules-belts = Belts
arena-rules-belts-text = Two abilities by 1–4. Room for 10: small 1, medium 2, large 4.
arena-rules-footwear = Footwear
arena-rules-footwear-text = DEX by 1–3. Only one pair.
arena-rules-weapons = Weapons
arena-rules-weapons-text = Each fighter draws one from an armoury with one or two of each.
arena-rules-katanas = Katanas
arena-rules-katanas-text = Two blades of 4–6, summed.
arena-rules-broadsword = Broadsword
arena-rules-broadsword-text = 6–10.
arena-rules-two-handed-sword = Two-handed sword
arena-rules-two-handed-sword-text = 8–12, halved and rounded down if STR is under 15.
arena-rules-axe = Axe
arena-rules-axe-text = 6–10.
arena-rules-flail = Flail
arena-rules-flail-text = 8–12, halved and rounded down if DEX is under 15.
arena-rules-fists = Fists
arena-rules-fists-text = Always 1.
arena-rules-fight = The fight
arena-rules-fight-text = Higher CHA attacks first, the first fighter on a tie, and then they take turns. An attack hits if STR plus a ten-sided die beats the defender's DEX plus a six-sided die; otherwise it is evaded. Damage is STR plus the weapon's roll, minus the defender's CON: at 0 or less it is blocked. A fighter whose health reaches 0 loses. Keys: Enter plays and pauses, → steps, and End skips.
arena-rules-draws = Draws, chances and rematches
arena-rules-draws-text = If even the luckiest rolls cannot hurt either fighter, the match is a draw before the first blow. Every other fight ends. The chance to win is exact, worked out from these rules after every turn. A rematch keeps the rolled abilities, restores health, and deals new gear and weapons.

### Saved data, and what the games say about saving.

saves-unreadable =
    { $saves ->
        [one] One save cannot be read: { unreadable-cause }. It is kept untouched.
       *[other] { $saves } saves cannot be read. They are kept untouched.
    }
saves-details = Details
task-unstored = Nothing was changed, because { storage-cause }.
task-storing = Saving…
task-undone = Undone.
round-count =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }

## The overview

saved-backup = Backup
saved-persistent = Your saves stay in this browser. This browser has agreed to keep them until you clear its data. { saved-backup-advice }
saved-evictable = Your saves stay in this browser. A browser may clear them: Safari does after seven days without a visit. { saved-backup-advice }
saved-backup-advice = Download a backup to keep them safe, or to move them to another device or to an installed app.
saved-download-everything = Download everything
saved-restore = Restore from a file
saved-partial = A whole backup cannot be made or restored, because { storage-cause }. A download now lacks the people and results that were stored before.
saved-download-part = Download what can be read
saved-no-backup = No backup has been made on this device.
saved-last-backup = Last backup: { $age } ({ $day }).
install-title = Install Parlour
install-shares = An installed app keeps its saves, and starts with all that is here.
install = Install
install-apart = An installed app keeps its saves. On an iPad or iPhone it starts empty, so take yours along:
install-step-download = Tap “{ saved-download-everything }”, above.
install-step-add = In the browser’s Share button or menu, choose “Add to Home Screen” or “Install”.
install-step-restore = Open Parlour from its new icon, and under “{ saved-title }” tap “{ saved-restore }”.
install-offer = This browser may clear your results. Install Parlour to keep them.
install-how = Show me how
install-later = Later
install-arrived = Played in the browser before? Its backup brings everyone here.
install-bring = Bring them
saved-games = { game-count } in the record.
saved-players = Lizard Spock players
saved-share-everything = Share everything…
saved-download = Download
saved-download-named = Download { $name }

saved-family = People and results
saved-family-counts = People: { $people }. Results: { $results }. Finished evenings: { $evenings }.
saved-tab-only = A backup has all of these, the evening that is on, the settings and the games' saves below. It does not have what is kept only for this tab: a game in progress, Saw's statistics, and the games' running scores.
saved-clear-log = Delete all results
saved-clear-log-question = Delete all results?
saved-clear-log-loss = The standings, the finished evenings and Lizard Spock's totals are emptied. People and the tic-tac-toe record stay.
saved-cleared-log = All results have been deleted.

saved-unreadable = Unreadable saves
saved-unreadable-promise = These are kept untouched, and a download of everything includes them.
saved-unreadable-why = Cannot be read: { unreadable-cause }.
saved-discard-question = Delete this unreadable save?
saved-discard-loss = A newer version of Parlour might still open it. This cannot be undone.
saved-discard-named-loss = It is stored as { $key }. { saved-discard-loss }

saved-no-names = No names are being offered.
saved-names-offered = Offered in every game
saved-forget-names = Forget these names
saved-household-unreadable = The names and settings cannot be read: { unreadable-cause }. They are kept untouched.
saved-reset-household = Reset names and settings

offline = Offline use
offline-preparing = Getting ready for offline use…
offline-ready = Ready for offline use: all the games work with no connection.
offline-incomplete = Not ready for offline use: a download failed. Parlour keeps trying while it is open.
offline-unavailable = Not available offline: that needs an https:// address, and a window that is not private.

## Files

file-too-large = The file is too large: the limit is { $megabytes } MB.
file-empty = The file is empty.
file-not-text = The file is not UTF-8 text. It may be a picture, an archive or a spreadsheet's own format.
file-not-unicode = Line { $line } has letters in an older encoding, which could be read in several ways. Save the file again as UTF-8: in Excel, choose Save As, then “CSV UTF-8”.
file-unopened = The file could not be opened.

backup-refused = { $problem } Nothing was changed.
backup-not-json = The file is not a Parlour backup: it is not JSON.
backup-broken = The file is cut short or damaged: its JSON is not valid.
backup-foreign = The file is JSON, but not a Parlour backup.
backup-unreadable = The backup cannot be read: { unreadable-cause }.
backup-bad-player = Player { $number } in the backup cannot be read: { unreadable-cause }.
backup-repeated-player = Player { $number } in the backup has the same name as an earlier one.
backup-too-many-players = The backup has more than 1,100 players, which is the limit.
backup-bad-games = The tic-tac-toe games in the backup cannot be read: { unreadable-cause }.
backup-too-many-games = The backup has more than 20,000 tic-tac-toe games, which is the limit.
backup-bad-family = The people and results in the backup cannot be read: { unreadable-cause }.
backup-too-many-results = The backup has more than 100,000 results, which is the limit.
backup-too-many-values = The file has more than 2,000,000 values, which is the limit for a backup.

## Restoring

restore-question = Restore this backup?
restore-changes = What will change
restore-who = Who is who
restore-who-hint = Each person who is coming in, and who they are on this device. Their results will be joined.
restore-who-is = Who is { $name } on this device?
restore-is = is
restore-somebody-new = Somebody new
restore-was-removed = removed here
restore-change = Change
restore = Restore
restore-nothing = Nothing will change.
restore-games =
    { $count ->
        [one] 1 tic-tac-toe game
       *[other] { $count } tic-tac-toe games
    }
restore-games-added = { restore-games } will be added.
restore-left-alone =
    { $count ->
        [one] 1 unreadable save will be left alone.
       *[other] { $count } unreadable saves will be left alone.
    }
restore-people =
    { $count ->
        [one] 1 person
       *[other] { $count } people
    }
restore-people-added = { restore-people } will be added.
restore-people-removed = People who were removed on the other device, and will be here too: { $count }.
restore-people-renamed = { restore-people } will take a newer name.
restore-people-left-out = { restore-people } will count as a guest, since the household holds 200.
restore-results-added =
    { $count ->
        [one] 1 result will be added.
       *[other] { $count } results will be added.
    }
restore-results-removed = Results that were removed on the other device, and will be here too: { $count }.
restore-rounds-added = Rounds that Lizard Spock's totals will gain: { $count }.
restore-evenings-added =
    { $count ->
        [one] 1 evening will be added.
       *[other] { $count } evenings will be added.
    }
restore-settings = The settings will be taken from the file.
restore-details = Only details will change, such as portraits, best scores or the state of an evening.
restore-revive = Bring back what was removed here
restore-log-full = Nothing can be restored: there would be more than 100,000 results, which is the limit.

restore-done = Restored.
restore-done-unchanged = Restored: nothing had to change.
restore-no-room = Nothing can be restored, because { record-cause }.
transfer-title = Send to another device
transfer-first = On the first device
transfer-second = On the second device
transfer-about = Both devices end up with the people and results of both. Each shows what will change, and asks first.
transfer-show-code = Show a code
transfer-code = Code
transfer-consent = This sends all the people, results and saves here to the device that shows this code.
transfer-send = Send them
transfer-waiting = Scan or type this on the other device
transfer-moving = On its way…
transfer-awaited = Waiting for the other device to accept…
transfer-question = Join the two households?
transfer-sends-back = Accepting also sends all the people, results and saves here to the other device.
transfer-accept = Accept
transfer-accepted = Both devices have accepted
transfer-declined = It was called off. Neither device has changed.
transfer-unknown = No device shows that code on this server. Check it, or show a new one.
transfer-broken-off = The other device stopped answering. Nothing has changed here, and it is safe to try again.

### Home, people, duels, standings and evenings.

computer-at =
    { $level ->
        [random] Computer (random)
        [mindreader] Mind Reader
        [easy] Computer (easy)
        [medium] Computer (medium)
        [perfect] Computer (perfect)
        [expert] Computer (expert)
       *[unrecorded] Computer (level not recorded)
    }

## Home

home-question = What shall we play?
home-who-is-here = Who is here?
home-carry-on = Carry on: { $game }
home-who-plays = Who is playing?
home-which-game = Game
home-who-with = Who is { $name } playing with?
home-change-player = Change player
home-each-other = Against each other
game-side-by-side = { saw-short-title }: both against the computer
text-size = Text size
text-size-name =
    { $size ->
        [large] Large
        [largest] Largest
       *[usual] Usual
    }
home-about =
    { $game ->
       *[saw] Saw: two of you against the computer, or play it alone.
        [spock] Lizard Spock: five weapons, against the computer or each other.
        [tictactoe] Tic-tac-toe: three in a row wins.
        [fourinarow] Four in a row: drop your discs, and line up four.
        [arena] Arena: two fighters, and luck deals their gear.
        [billiards] Billiards: one rack of eight-ball.
    }
read-aloud = Read aloud
# Name this catalogue's own language.
read-aloud-no-voice = This device has no English voice of its own.

## A duel

the-computer = The computer
duel-round-won = { $name } wins this round
duel-round-tied = This round is a tie
duel-won = { $name } wins!
duel-tied = The game is a tie!

## People

people-count =
    { $count ->
        [0] Nobody yet. Add everyone who plays here.
        [one] 1 person, with room for { $most }. Tap a picture to change it.
       *[other] { $count } people, with room for { $most }. Tap a picture to change it.
    }
people-add-question = Add a person
people-add = Add
people-back = Back to people
people-results = Results
people-new-name = New name
people-is-here = Here now
people-portrait = Portrait
people-colour = Colour
people-same-as = The same person as
people-nobody = Nobody else
people-merge = Merge
people-merge-question = Merge { $name } into { $into }?
people-merge-loss = { $into } gets all the results of { $name }, and answers to that name too. Games between the two no longer count.
people-merge-confirm = Yes, merge
people-merged = { $name } has been merged.
people-remove = Remove
people-remove-question = Remove { $name }?
people-remove-loss = Their results leave the standings, and their opponents keep those games as played against a guest. They leave the Lizard Spock leaderboard too.
people-remove-confirm = Yes, remove
people-removed = { $name } has been removed.
people-reserved-name = That name is kept for guests or the computer. Choose another.
people-name-taken = Somebody already has that name. Add an initial, or merge the two.
people-full = There is no room for another person: the limit is 200. Remove or merge somebody first.
people-in-evening = Somebody who is in the evening can be merged or removed once it is finished.

portrait-name =
    { $portrait ->
       *[portrait-fox] Fox
        [portrait-owl] Owl
        [portrait-panda] Panda
        [portrait-cat] Cat
        [portrait-frog] Frog
        [portrait-rabbit] Rabbit
        [portrait-lion] Lion
        [portrait-penguin] Penguin
        [portrait-dog] Dog
        [portrait-pig] Pig
        [portrait-bear] Bear
        [portrait-mouse] Mouse
    }
colour-blue = Blue
colour-yellow = Yellow
colour-red = Red
colour-green = Green
colour-purple = Purple
colour-orange = Orange
colour-teal = Teal
colour-pink = Pink

## Standings

standings-back = Back to standings
standings-period = When
standings-today = Today
standings-month = This month
standings-all-time = All time
standings-game = Game
standings-all-games = All games
standings-reading = Adding up…
standings-none = No games yet.
standings-with-hints = { $count } with hints
standings-between-people = Between people
standings-against = Against: { computer-at }
standings-person = Person
standings-won = Won
standings-lost = Lost
standings-tied = Tied
standings-rating = Rating
standings-rating-rule = The rating is Elo, as in chess: everyone starts at { $start }, and a winner takes more points from a stronger player than from a weaker one. Matches of pure chance do not move it.
standings-group-rule = Games of three or more, and doubles, move the same rating by Weng and Lin’s method. Only first place counts as a win.
result-place = Place { $place } of { $count }
standings-download = Download CSV
standings-share = Share CSV…
results-latest = Latest results
result-detail =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[tied] Tied
    } · { $game } · { $when }
result-remove = Remove: { $result }
result-removed = The result has been removed.

career-against-computer = Against the computer
career-lead = Wins less losses
career-streak = Wins in a row
career-best-streak = Best run
career-head-to-head = Head to head
career-chart = { $measure }, game by game: from { $first } to { $last }.

## An evening

evening-plan = Plan an evening
evening-which-games = Which games?
evening-format = Kind of evening
evening-round-robin = Round robin
evening-knockout = Knockout
evening-round-robin-rule = Everyone plays everyone. A win is 2 points and a tie is 1. Level points go by the matches between those people, then by most wins; after that the place is shared.
evening-knockout-rule = Lose and you are out. A tie is played again. After a second tie, or a skip, whoever came first in the evening's draw goes through.
evening-party = Party
evening-party-rule = Everyone plays in every round. First place gives 10 points, and the next give 8, 6, 5, 4, 3, 2 and 1. The computer fills any empty seat.
evening-next-group = { $game }, for { $count }
evening-take-back-group = { $game }. It leaves the table and the standings, and is played again.
evening-needs-players = Pick 2 to 8 people.
evening-needs-games = Pick at least one game.
evening-matches =
    { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
evening-start = Start the evening
evening-earlier = Earlier winners

evening-match-number = Match { $number } of { $total }
evening-next = { $game }: { $first } against { $second }
evening-play = Play
evening-skip = Skip
evening-table = The table
evening-points = Points
evening-out = Out
evening-left = Left
evening-take-back = Take back
evening-take-back-question = Take back the last match?
evening-take-back-loss = { evening-next }. It leaves the table and the standings, and is played again.
evening-take-back-confirm = Yes, take it back
evening-join-or-leave = Join or leave
evening-full = Eight is the most. Somebody must leave before another can join.
evening-end-now = End now
evening-play-on = Play on

evening-remote = { $name } plays from another device in the room.
evening-at-host = { $name } plays the computer here, on this device.
evening-host-starts = The host starts each match.
evening-replay = That was a tie, so it is played again.
evening-by-the-draw = The last match had no winner, so the draw has decided it.

evening-unplayed = No match was played
evening-won = { $name } wins the evening!
evening-shared = { $first } and { $second } share the evening!
evening-shared-widely = { $count } people share the evening!
evening-finish = Finish
evening-save-picture = Save picture
evening-share-picture = Share picture…
award-champion = Champion
award-unbeaten = Unbeaten
award-beat-champion = Beat the champion
award-comeback = Comeback
award-streak = { $count } wins in a row
award-best-at = Best at { $game }
award-runner-up = Runner-up
award-wins =
    { $count ->
        [one] Won a match
       *[other] Won { $count } matches
    }
award-ties =
    { $count ->
        [one] Held out for a tie
       *[other] Held out for { $count } ties
    }
award-matches =
    { $count ->
        [one] Played a match
       *[other] Played { $count } matches
    }
award-present = Came along
evening-final = The final
evening-last-match = The last match
evening-time-left = About { $minutes } min left
evening-up-next = Up next
evening-winner = The winner
evening-bracket = The bracket
evening-open = Open the evening of { $day }
standings-evenings = Evenings won

### Games between devices.

## The ways in

room-host = Host a game
room-join = Join a game
room-watch = Watch a game
room-offer = Or play on two devices:
room-no-webrtc = Games between devices need WebRTC, which this browser lacks or has turned off.
room-cannot-connect = This browser cannot connect
room-loading = One moment…
room-unresumable = The network game cannot be resumed
room-unresumable-cause = The saved room cannot be read: { unreadable-cause }.

## The form

room-game = Game
room-code = Room code
room-your-name = Your name
room-server = Server
room-allow-observers = Allow observers
room-open = Open the room
room-connect = Connect
room-connecting = Connecting…
room-connecting-again = No answer yet. Trying again…
room-server-slow = The server is slow to answer. Still waiting…
room-carry-on-as = Carry on as { $name }
room-occupied = You are in another room
room-leave-for-new = Leave it, and join the new one
room-watch-instead = Watch instead
room-play-instead = Play instead

room-code-length = A room code has 10 letters and digits, and this has { $length }.
room-code-character = A room code has only digits and the letters A to Z, without U.
room-server-malformed = Type the server's address, such as wss://broker.example.org.
room-server-insecure = The server's address must start with wss://, unless it is 127.0.0.1 or localhost.
room-unreachable = The server cannot be reached. Check its address and this device's connection.
room-turned-away = The server turned this device away. It may be full, or need a key.
room-unknown = No room with that code answers on this server. Check the code. If the host is in another app, try again when they are back.
room-blocked = The network or the browser blocks a connection to the host. Try again with both devices on the same Wi-Fi.
room-blocked-advice = Far apart, try mobile data on one device, turn off any VPN, or have the host set a relay beside the server. Tic-tac-toe and Four in a row can also be played by link, on any network.
room-full = That room already has { $most } players.
room-no-observers = The host does not allow observers.
room-crowded = That room already has { $most } observers, which is the most it can hold.
room-name-taken = The host has that name. Choose another.
room-seat-kept = The host has kept that seat where it is.
room-other-is-older = The other device has an older version of Parlour, and must reload. If that does not help, close Parlour there, open it again and make a new link.
room-this-is-older = This device has an older version of Parlour, and must reload. Nothing will be lost.
room-caller-older = A device with an older version of Parlour is calling. It must reload.
room-caller-newer = A device with a newer version of Parlour is calling. This one must reload.
room-reload = Reload
room-unproven = The device that answered could not prove that it is the right one. The server may be meddling.
room-not-entered = The room could not be entered
room-watch-now = Watch
room-pick-portrait = Pick my portrait
room-tap-yourself = Which one are you?
room-somebody-else = Somebody else
room-claim = { $name } would like to play on another device.
room-claim-awaited = Waiting for the host to allow it…
room-allow = Allow
room-play-here = Play here
room-play-here-as = Play here as { $name }
room-at-this-device = at this device
room-at-hosts-device = at the host’s device
room-at-own-device = at another device
room-out-of-reach = out of reach
room-invite-purpose = Anyone with this link can come in.
relay-title = Relay for strict networks
relay-address = TURN address
relay-user = TURN user name
relay-password = TURN password
relay-is-shared = The invitation carries this password, so anyone who gets the link can use the relay.
relay-is-in-link = The link has the relay and its password. The code alone has neither.
relay-malformed = Type the relay’s address, such as turn:relay.example.org:3478.
relay-no-account = A relay needs a user name and a password, each of up to 200 characters.
room-broken-off = The host stopped answering, or sent something that makes no sense.

## Waiting

room-waiting = Waiting for a second player…
room-qr = The link as a QR code
room-link-purpose = Send the link, let them scan it, or read out the code.
room-link-only-here = This link works only on this computer. On another device, open the network address that “scripts/serve --lan” lists, choose { $way }, and type the code.
room-waiting-unlisted = The server is out of reach. Trying again, with the same code…
room-waiting-host-lost = The link to the host is lost. Trying again…
room-observers-so-far =
    { $count ->
        [one] { $count } observer so far.
       *[other] { $count } observers so far.
    }
room-quit-waiting = Quit
room-quit-confirm = Yes, quit
room-leave-question = Leave the room?
room-leave-as-host = Its code and link will stop working.
room-leave-as-observer = It stays open.

## Playing

room-line = Room { $code }
room-line-watched = Room { $code } · { $count } watching
room-the-host = the host
room-link-lost = The link to { $name } is lost.
room-cannot-return = The server is out of reach, so { $name } cannot come back yet.
room-server-lost = The server is out of reach, so this device cannot get back to { $name }’s room. Trying again…
room-deserted = { $name }’s room does not answer. You will be back in when it is opened again.
room-elsewhere = { $name } has stepped away to another screen.
room-aside = { $name } is in another app.
room-rematch-awaited = Waiting for { $name } to agree to a rematch.
room-rematch-wanted = { $name } would like a rematch.
room-unlisted = The server is out of reach. Play goes on, but nobody can enter.
room-unsaved = A reload would lose your seat: { storage-cause }.
room-leaving-ends-it = This will end the game for everyone in the room.
room-leaving-goes-on = The game will go on without you.

room-back = Back to the game
room-leave = Leave the room
room-leave-confirm = Yes, leave

## Another game

room-another-game = Another game
room-suggest = Suggest another game:
room-proposed = { $name } suggests { $game }.
room-proposed-for = { $name } suggests { $game }: { $first } and { $second }.
room-proposed-group = { $name } suggests { $game }, for { $count }.
room-for-two = For two
room-no-mind-reader = In a room the Mind Reader plays only groups.
room-proposal-awaited = Waiting for { $name } to agree to { $game }.
room-agree = Let’s play
room-decline = Not now
room-declined = { $name } says not now.

## Reactions

room-say = Say
room-say-title = Say something
room-says = { $name }: “{ $reaction }”
reaction-hello = Hello!
reaction-well-played = Well played
reaction-wow = Wow!
reaction-oops = Oops
reaction-one-moment = One moment
reaction-thanks = Thanks for the game

## The end

room-goodbye = Goodbye!
room-never-revealed = { $name }’s device never revealed what it had locked in, so that game does not count.
room-over = The game is over
room-left = You have left the room.
room-quit = { $name } has quit.
room-gone = { $name } was out of reach for twelve hours.
room-replaced = It has moved to a copy of this tab.

### Games between devices.

remote-who = Who are you?
remote-side-by-side = Both against the computer
remote-settings = Connection
remote-choosing = They are choosing a game…

remote-waiting-for = Waiting for { $name }…
remote-is-picking = { $name } is choosing…
remote-has-picked = { $name } has chosen.
remote-locked-in = Locked in
remote-own-pick = Your pick: { $pick }
remote-rolling = Both devices are rolling the dice…
remote-withheld = { $name }’s device has not revealed what it locked in. This game does not count unless it does.
remote-spoilt = This game does not count
remote-cheated = What { $name }’s device showed does not match what it had locked in.

## Games by link

post-title = Play by link
post-lead = Each move makes a link to send back. Nobody has to be online at the same time.
post-all = Games by link
post-invited = { $name } has made the first move
post-your-move = Your move
post-their-move = Their move
post-finished = Finished
post-send = Send your move
post-send-hint = They will see this move when they open its link.
post-purpose = Send it in any message. They open it, and send a link back.
post-unchecked = This browser has not seen this game before, so it cannot check the earlier moves.
post-catch-up = Carry on from this link?
post-ahead = It has a move of yours that was not made in this browser. If you answered in another, such as a chat app’s, carry on.
post-own = That is the link that you made. It is for the other player to open.
post-repeated = That link has been opened here already. Nothing has changed.
post-stale = That link is from earlier in the game. This is how it stands now.
post-altered = That link does not follow from this game, so it may have been altered. Nothing has changed.
post-unknown = This address names a game, but has none of its moves. Ask the other player for the link under “{ post-send }”.
post-damaged = This link was cut short or changed on its way. Ask for it again.
post-newer = This link is from a newer version of Parlour. Reload, and open it again.

### Billiards.

billiards-practice = Practice

## The ways in and out

billiards-new-game-title = New Game
billiards-new-game = New game
billiards-quit = Quit
billiards-quit-question = Quit billiards?
billiards-quit-confirm = Yes, quit
billiards-stay = No, go back
billiards-leaving-loss = This will end the game in progress, and forget its score.
concede-question = Concede?
concede-confirm = Yes, concede
concede-loss = This gives the game to your opponent.
billiards-goodbye = Goodbye!
billiards-thanks = Thank you for playing. The table has been cleared.

## The options

billiards-first-player = First player
billiards-second-player = Second player
billiards-name-question = What is your name?
billiards-back-to-options = Back to the options
billiards-first-seat = First: person or computer
billiards-second-seat = Second: person or computer
billiards-person = Person
billiards-level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[expert] Expert
    }
billiards-table = Table
billiards-feet = { $feet } ft
billiards-who-breaks = Who breaks
billiards-race =
    { $unit ->
        [frame] Frames to win
        [game] Games to win
       *[rack] Racks to win
    }
billiards-later-breaks = Later breaks
billiards-alternate = Alternate
billiards-winner = Winner
billiards-call-every-shot = Call every shot
billiards-three-ball-break = Three-ball break rule
billiards-target = Points to win
billiards-practise = Table and balls
billiards-start = Rack the balls

## The commentary

turn-shooting = { $name } shoots…
turn-won = { $name } wins
turn-thinking = { $name } is thinking…
turn-to-break = { $name } to break
turn-to-choose = { $name } to choose
turn-to-shoot = { $name } to shoot
told-choice = { $name } chose “{ $choice }”.
told-shot = { $name }’s shot. { $ruling }
told-out = { $ruling } { $name } is out.
told-missed = { $name } missed.
told-conceded = { $name } conceded.
told-cue-ball-back = { $ruling } The cue ball has been put back.

advice-key-held = Let go to strike, or press Escape to cancel.
advice-pulled = Let go to strike, or slide back up to cancel.
advice-held = Pull down for power. Letting go here cancels.
advice-skip = Tap the table to skip.
advice-wrong-ball = Wrong ball: { ball-name }. Aim at another.
advice-called = Called: the { ball-name } in the { pocket-name }.
advice-called-in-hand = Ball in hand. { advice-called }
advice-safety = Called: a safety.
advice-push-out = Called: a push-out.
advice-practice = Drag any ball. Pull the handle down to strike.
advice-break = Drag to aim. Pull the handle down to strike.
advice-in-the-d = Ball in hand: drag it anywhere in the D.
advice-nominated = Nominated: the { ball-name }. Aim at another colour to change.
advice-free-ball = Free ball: aim at any ball. Nominated: the { ball-name }.
advice-touching = Touching ball: play away from the { ball-name }.
advice-red-first = Hit the red first.
advice-equalise = A last inning, to draw level. Hit the red first.
advice-in-hand = Ball in hand: drag the cue ball anywhere.
advice-in-hand-behind = Ball in hand: drag it behind the line.

## The scoreboard and the series

billiards-fouls =
    { $count ->
        [one] { $count } foul
       *[other] { $count } fouls
    }
billiards-racks-of = { $racks } of { $race }
billiards-balls-left = { $count } left
billiards-group-left =
    { $group ->
        [solids] { $count } solids
       *[stripes] { $count } stripes
    }
outlook-break = Break { $points }
outlook-left = { $points } left
outlook-snookers =
    { $count ->
        [one] { $count } snooker needed
       *[other] { $count } snookers needed
    }
outlook-goal = To { $points }
outlook-run = Run { $points }
outlook-inning = Inning { $inning }
outlook-last-inning = Last inning
outlook-averages = Average { $first } – { $second }
series-title = The series
series-standing =
    { $race ->
        [one] { $game }, first to { $race } { series-unit }. This race stands at { $first }–{ $second }.
       *[other] { $game }, first to { $race } { series-units }. This race stands at { $first }–{ $second }.
    }
series-unit =
    { $unit ->
        [frame] frame
        [game] game
       *[rack] rack
    }
series-units =
    { $unit ->
        [frame] frames
        [game] games
       *[rack] racks
    }
series-player = Player
series-shots = Shots
series-pots = Pots
series-fouls = Fouls
series-racks =
    { $unit ->
        [frame] Frames won
        [game] Games won
       *[rack] Racks won
    }
series-races = Races won
result-game = { $name } wins!
result-partners = { $first } and { $second } win!
result-race = { $name } wins the race!
result-rack =
    { $unit ->
        [frame] { $name } wins the frame!
        [game] { $name } wins the game!
       *[rack] { $name } wins the rack!
    }
result-points =
    { $unit ->
        [frame] It ended { $won }–{ $lost }. The highest break was { $best }.
       *[game] It ended { $won }–{ $lost }. The best run was { $best }.
    }
result-standing = That makes it { $won }–{ $lost } in a race to { $race }.
result-rematch = Rematch

## The tools

tool-3d = 3D view
tool-guide = Guide
tool-spin = Spin
tool-numbers = Numbers
tool-call = Call
tool-set-ups = Set-ups
tool-push-out = Push out
tool-follow = Follow
tool-concede = Concede
tool-series = Series
tool-replay = Replay
tool-power = Power
tool-fine-aim = Fine aim
back-to-table = Back to the table

## The sheets

sheet-done = Done
sheet-raise-cue = Raise the cue
sheet-no-spin = No spin
sheet-strike = Strike
sheet-ball-to-place = Ball to place
sheet-place-ball = Place the { ball-name }
sheet-place-hint = Centimetres from the left rail and the head rail, such as 50 40.
sheet-place = Place
sheet-safety = Play a safety
sheet-called-ball = Called ball
sheet-called-pocket = Called pocket
sheet-call-hint = Or tap a pocket on the table.
sheet-add-ball = Add the { ball-name }
sheet-set-ups-hint = Drag a ball off the table to remove it, and tap it here to add it.

dial-direction = Direction (°)
dial-power = Power (m/s)
dial-side = Tip right
dial-height = Tip up
dial-elevation = Elevation (°)

set-up-draw = Draw
set-up-follow = Follow
set-up-masse = Massé
set-up-jump = Jump
set-up-rack = Full rack

## The picture

picture = The billiards table
guide-ignores-spin = The guide ignores spin.
cushions-met =
    { $count ->
        [one] { $count } cushion
       *[other] { $count } cushions
    }
picture-no-webgl = The table cannot be drawn, because WebGL 2 is missing or turned off in this browser. The other games work without it.
picture-paused = The browser has paused the picture. If it does not come back, reload the page: your game is kept.

## Replays

shot-replaying = Replaying the shot…
shot-values = { dial-direction }: { $direction } · { dial-power }: { $power } · { dial-side }: { $side } · { dial-height }: { $height } · { dial-elevation }: { $elevation }
shot-slow-motion = Slow motion
shot-to-table = To the table
shot-share = Share this shot
shot-share-purpose = The link replays it exactly.
shot-link-damaged = This link cannot be replayed
shot-link-cause = { $cause } Ask for the link again.
shot-go-to-table = Go to the table
link-unplayable = Its shot cannot be played. { $why }

## The rules

rules-eight-groups = One player has the solids, 1 to 7, and the other the stripes, 9 to 15. The first ball pocketed after the break decides who has which.
rules-eight-turn = Hit one of your own balls first. If one of them drops, shoot again.
rules-eight-end = When yours are gone, call a pocket and sink the 8 there to win. You lose if the 8 drops early, on a foul or in another pocket, or leaves the table.
rules-nine-turn = Hit the lowest ball first. If any ball drops, shoot again. Sink the 9 with a legal shot, at any time, to win.
rules-nine-push-out = Straight after the break you may push out: send the cue ball anywhere, and let your opponent choose who shoots next.
rules-nine-fouls = Three fouls in a row lose the rack.
rules-nine-three-balls = On the break, three balls in all must drop or pass the head string. If not, your opponent chooses who shoots.
rules-ten-turn = Hit the lowest ball first, and call a ball and a pocket. Make that call to shoot again. If only another ball drops, your opponent chooses who shoots.
rules-ten-end = The 10 wins when it is the last ball, and drops as called. Any other time it is spotted.
rules-straight-turn = Call any ball and its pocket. Make the call to score a point for each ball that drops, and to shoot again. Otherwise they are spotted. The first to { $target } wins.
rules-straight-racks = When one ball is left, the other fourteen are racked again. Pocket it so that the cue ball opens the rack, and your run goes on.
rules-straight-break = The opening shot must make its call, or drive the cue ball and two others to the rails. If not, it costs 2, and your opponent may ask for it again.
rules-straight-fouls = It costs 1 to pocket the cue ball, to send a ball off the table, to hit nothing, or if no ball then drops or reaches a rail. A third foul in a row costs 15 more, and you break a new rack.
rules-snooker-turn = Pot a red for 1, then a colour, then a red again. The colour that you aim at is the one that you nominate. Colours come back to their spots, and reds stay down.
rules-snooker-colours = Yellow is 2, green 3, brown 4, blue 5, pink 6 and black 7. After the last red and its colour, pot them in that order.
rules-snooker-end = The higher score wins when the black is gone. If they are level, the black is spotted again. You may concede on your turn.
rules-snooker-fouls = It is a foul to miss the ball on, to hit or pot another, to pot the cue ball, to jump a ball, or to play into a ball that the cue ball touches. Your opponent scores the value of the ball on or of the ball involved, at least 4, and chooses who shoots.
rules-snooker-free-ball = If a foul leaves you snookered, you have a free ball: any ball counts as the ball on.
rules-snooker-miss = Failing to hit the ball on is also a miss, unless someone needs snookers or no hit is possible. Your opponent may have the balls put back. Three misses of a ball in full view lose the frame.
rules-three-cushion = One of you has the white, and the other the yellow. Hit both other balls with your own, meeting three cushions before the second, to score 1 and shoot again.
rules-straight-rail = One of you has the white, and the other the yellow. Hit both other balls with your own to score 1 and shoot again.
rules-carom-opening = From the opening position, go straight to the red.
rules-carom-end = The game is to { $target }. If the opener gets there first, the other has one more inning to draw level, and then you play for one more point.
rules-carom-fouls = A foul only ends your turn. It is one to send a ball off the table, or to play into a ball or cushion that the cue ball touches.
rules-three-cushion-frozen = If your ball touches another, you may have them spotted.
rules-straight-rail-frozen = If your ball touches another, you start from the opening position. With both balls in a corner, your second stroke must drive one out.
rules-practice-freedom = There are no turns and no fouls. Drag any ball where you want it, or off the table. The guide shows where every ball will go.
rules-practice-set-ups = Each set-up comes with a shot that works: pull the cue back to the mark and let go.
rules-fouls-title = Fouls
rules-fouls = It is a foul to pocket the cue ball, to send a ball off the table, to hit nothing or the wrong ball first, or if no ball then drops or reaches a rail.
rules-in-hand = Your opponent gets ball in hand, and may drag the cue ball anywhere.
rules-killer = Everyone has three lives, and one shot a turn at any ball. If nothing drops, a life is gone. The black wins back a life that was lost, up to three times. The last with a life wins.
rules-killer-racks = A break that pockets nothing costs nothing, and the breaker shoots again. When the table is cleared, it is racked again for the next player to break.
rules-killer-fouls = It costs a life to pocket the cue ball, to send a ball off the table or to hit nothing, whatever else drops. A lost cue ball is played from behind the head string.
rules-cutthroat = Each has a group of balls, which is shown beside their name. Hit somebody else’s ball first, and go on for as long as a ball drops. With none of yours left you are out. The last with a ball on the table wins.
rules-cutthroat-fouls = A foul puts back any opponent’s ball that it pocketed, and one more of each opponent’s, even for a player who was out. A lost cue ball is played from behind the head string.
rules-doubles =
    { $way ->
        [alternate-shots] Partners share a side, and change after every shot, whether or not it scores.
       *[by-turns] Partners share a side, and take whole turns one after the other. A player who is sent back to the table goes in person.
    }
rules-breaks-title = Breaks and calls
rules-breaks = Break from behind the head string. Pocket a ball, or drive four to the rails. After a bad eight-ball break, the opponent chooses how to go on.
rules-calls = A call follows your aim, and its pocket lights up. Tap another pocket to change it. If every shot is called, only the called pot keeps your turn.
rules-shooting-title = Taking a shot
rules-shooting = Drag on the table to aim, and roll the wheel for the last hair. Pull the brass handle down and let go to strike. Slide it back up to change your mind.
rules-zoom = Pinch the table to look closer, and move it with two fingers. The next shot brings all of it back.
rules-spin = Under Spin, hit low to come back, high to run on, and raise the cue to curve or jump.
rules-keys-title = Keys
rules-keys-aim = ← and → aim: finely with Shift, widely with Q and E. ↑ and ↓ set the power. W, A, S and D move the tip. R raises the cue and F lowers it.
rules-keys-places = The letters are those of a QWERTY keyboard. On another, use the keys in the same places.
rules-keys-strike = Hold Space and let go to strike. Escape cancels that, or skips a shot. Under Numbers you can type every value, and place a ball.

### The billiards referee. It names no player, so that a screen can put the names beside it.

ball-name =
    { $ball ->
        [0] cue ball
        [red] red
        [yellow] yellow
        [green] green
        [brown] brown
        [blue] blue
        [pink] pink
        [black] black
       *[other] { $ball }-ball
    }
pocket-name =
    { $pocket ->
        [lit] lit pocket
        [head-left] left head pocket
        [head-right] right head pocket
        [side-left] left side pocket
        [side-right] right side pocket
        [foot-left] left foot pocket
       *[foot-right] right foot pocket
    }

# Two whole sentences: what the shot did, and what follows from it.
ruling = { $what } { $then }

## Legal shots

play-potted = The { ball-name } was pocketed.
play-potted-several = The { $others } and the { ball-name } were pocketed.
ball-list = { $others }, the { $next }
play-took-group =
    { $group ->
        [solids] That pot takes the solids.
       *[stripes] That pot takes the stripes.
    }
play-missed = No object ball was pocketed.
play-opponents-ball = Only the opponent's group was pocketed.
play-not-as-called = The called ball did not drop in the called pocket.
play-safety = That was a safety.
play-push-out = That was a push-out.
play-eight-on-break = The 8-ball dropped on the break.
play-scored = That scores { $points }.
play-soft-break = Fewer than three balls dropped or passed the head string.
play-no-carom = The cue ball did not hit both balls.
play-too-few-cushions = Both balls were hit, but after { $count } of three cushions.
turn-goes-on = The turn goes on.
turn-passes = The turn passes.
turn-spared = No life is lost.
turn-life-back = That wins a life back!
penalty-life = That costs a life.
penalty-balls-back = Each opponent gets a ball back.
turn-last-inning = That is the target. The opponent has one last inning to draw level.
turn-one-more-point = That draws level, so the target rises by one, and the turn passes.

## Fouls

foul-cause =
    { $foul ->
        [scratch] the cue ball was pocketed
        [off-table] the { ball-name } left the table
        [no-contact] the cue ball hit no ball
        [wrong-ball] the { ball-name } was the wrong ball to hit first
        [behind-head-string] the cue ball hit a ball before it crossed the head string
        [weak-break] the break neither pocketed a ball nor drove four to the rails
        [bad-opening] the break did not drive the cue ball and two others to the rails
        [wrong-pot] the { ball-name } dropped, and was not on
        [two-at-once] the { ball-name } was hit together with the ball on
        [push] the cue ball was played into the { ball-name }, which it touched
        [jump] the cue ball jumped over a ball
        [behind-free-ball] that left a snooker behind the free ball
        [into-cushion] the cue ball was played into the cushion that it touched
        [not-red-first] the opening shot did not go straight to the red
        [cornered] a second stroke left both balls in the corner
       *[no-rail] no ball dropped or reached a rail after contact
    }
foul = Foul: { foul-cause }.
penalty-in-hand = The opponent has ball in hand.
penalty-last-warning = The opponent has ball in hand. That is two fouls in a row, and a third loses.
penalty-behind-head-string = The opponent has ball in hand behind the head string.
penalty-points = The opponent scores { $points }.
penalty-miss = It is a miss, and the opponent scores { $points }.
penalty-deduction = That takes { $points } off the score.

## Choices

question-illegal-break = The opponent may play on, or have a new rack for either player to break.
question-eight-on-break = The breaker may play on with the 8-ball spotted, or break a new rack.
question-foul-on-break = The opponent may play on, or take ball in hand behind the head string.
question-push-out = The opponent may shoot, or hand the shot back.
offer-hand-back = Shoot, or hand the shot back.
offer-bad-opening = Play on, or have the opponent break again.
offer-miss = Shoot, hand the shot back, or have the balls put back for another try.
offer-respotted-black = The scores are level. The black is back on its spot, and the lot gives this choice.
offer-frozen = The cue ball touches a ball. Play away from it, or have them spotted.
choice-spot = Spot the balls
choice-put-back = Put the balls back
choice-play-on = Play on
choice-take-in-hand = Take ball in hand
choice-hand-back = Hand the shot back
choice-rerack = Re-rack and break
choice-rerack-for-opponent = Re-rack, opponent breaks

## The end of a rack

rack-won = The rack is won: the { ball-name } was legally pocketed.
loss-early-eight = The rack is lost: the 8-ball dropped before the group was cleared.
loss-eight-on-foul = The rack is lost: the 8-ball dropped on a foul, as { foul-cause }.
loss-uncalled-eight = The rack is lost: the 8-ball dropped in the { pocket-name }, which was not called.
loss-eight-off-table = The rack is lost: the 8-ball left the table.
loss-third-foul = The rack is lost: { foul-cause }, which is the third foul in a row.
loss-third-miss = The frame is lost: that was the third miss of a ball in full view.

## What is refused

refused-over = The rack is over.
refused-must-choose = Choose how to go on first.
refused-not-offered = That choice is not on offer.
refused-not-in-hand = The { ball-name } is not in hand.
refused-cue-ball-needed = The cue ball must stay on the table.
refused-off-the-cloth = A ball must lie on the cloth, clear of the cushions and pockets.
refused-occupied = The { ball-name } is in the way.
refused-past-head-string = The cue ball must be behind the head string.
refused-outside-the-d = The cue ball must be in the D.
refused-unsuited = That table or score does not suit this game.
refused-must-call = Call a ball and a pocket first.
refused-cannot-call = The { ball-name } cannot be called now.
refused-no-safety = A safety can be declared only after the break, when every shot is called.
refused-no-push-out = A push-out is allowed only straight after a nine-ball break without a foul.
refused-impossible = That position cannot arise in this kind of game.
refused-race = A race is to 1, 2, 3, 5 or 7 racks.
refused-only-in-practice = That is only for practice.
refused-nothing-to-undo = There is nothing to undo.
refused-not-now = That cannot be done now.

typed-not-a-number = That is not a number. Type one such as 2 or 0.25.
typed-direction = The direction must be from -360° to 360°.
typed-not-a-place = Type two numbers with a space between them, such as 50 40.

stroke-not-finite = One of the stroke's values is not a finite number.
stroke-speed = The cue's speed must be from 0.01 to 9 m/s.
stroke-elevation = The cue's elevation must be from 0° to 90°.
stroke-miscue = That would be a miscue: the tip must land within half a radius of the centre.

shot-no-cue-ball = The cue ball is not on the table.
shot-too-many = There are more than 22 balls.
shot-repeated = The { ball-name } is listed twice.
shot-not-finite = The { ball-name } has a position, velocity or spin that is not a finite number.
shot-too-wild = The { ball-name } is too fast or too high.
shot-outside = The { ball-name } is not on or above the table.
shot-in-cushion = The { ball-name } overlaps a cushion.
shot-overlap = The { ball-name } overlaps the { $other }.
shot-unsettled = The balls never settled.

### The billiards coach.

## Show me

tool-coach = Show me
coach-no-shot = There is no shot to show from here.
coach-set-cue = Set the cue
coach-figures = Aiming as you have so far, you would make it { $percent } times in 100.
coach-no-figures = After a few shots of your own, the coach will tell your chance.
coach-needs-both = Between people, both must allow the coach. A game with hints is marked so in the standings.
coach-needs-all = Everyone must allow the coach. A game with hints is marked so in the standings.
coach-allow = { $name } allows it
coach-waits-for = { $name } can allow it on their turn.
advice-coach-asked = Your opponent would like the coach. Show me lets you allow it.

why-break = Break hard from here, which most often drops a ball and leaves a shot.
why-pot =
    { $manner ->
       *[direct] Pot the { ball-name } in the { pocket-name }
        [bank] Bank the { ball-name } into the { pocket-name }
        [kick] Go off a cushion to pot the { ball-name } in the { pocket-name }
        [jump] Jump to pot the { ball-name } in the { pocket-name }
        [masse] Curve round to pot the { ball-name } in the { pocket-name }
        [combination] Play a combination to pot the { ball-name } in the { pocket-name }
    }
why-wins = { $pot }, which wins.
why-frees = { $pot }, which also frees the { ball-name }.
why-next = { $pot }, which leaves you on the { ball-name }.
why-stay = { $pot }, which keeps you at the table.
why-spares = { $pot }, which saves a life.
why-carom =
    { $count ->
        [0] Go off the { ball-name } straight to the other ball, which is the surest way.
        [one] Go off the { ball-name } and one cushion, which is the surest way.
       *[other] Go by the { ball-name } and { $count } cushions, which is the surest way.
    }
why-snooker = Play safe, since this leaves your opponent no ball in sight.
why-safety = Play safe, since this leaves your opponent no easy pot.
why-hit = Nothing good is on, so make sure of a legal hit.
why-push-out = Push out, since every shot from here gives more away.

## Review

review-title = Review
review-ahead = Who was ahead
review-chart = A chart of who was ahead over { $shots } shots
review-nothing = No shot cost much. Well played.
review-shot = Shot { $number }: it cost { $name } about { $cost }% of a win
review-played = The shot that was played
review-better = The better shot
review-try = Try it from here
fault-no-hit = The cue ball hit nothing.
fault-wrong-ball = Wrong ball: there was a better one to play.
fault-too-thin = Too thin: hit more of the ball.
fault-too-thick = Too thick: hit less of the ball.
fault-too-hard = Too hard.
fault-too-soft = Too soft.
fault-spin = The right ball and speed, but it needed other spin.

## Drills

drills-title = Drills
drills-scoring = The task scores 50, and the cue ball scores up to 50 more for stopping in the ring.
drills-choose-pupil = Tap who is playing to keep their best scores.
drills-add-pupil = Pick a drill. Add people to keep their best scores.
drill-best = Best { $best }
drill-score = That scores { $score } of 100.
drill-score-and-best = { drill-score } Your best is { $best }.
drill-score-helped = { drill-score } The answer was shown, so it is not kept as a best.
drill-again = Try again
drill-next = Next drill
drill-back = Back
goal-pot =
    { $manner ->
       *[direct] Pot it, and stop in the ring.
        [bank] Bank the 1, and stop in the ring.
        [kick] Hit a cushion, then the 1, pot a ball, and stop in the ring.
        [jump] Jump to pot the 1, and stop in the ring.
        [masse] Curve round to pot the 1, and stop in the ring.
        [combination] Pot another ball with the 1, and stop in the ring.
    }
goal-hide = Hit the 1, leave it out of sight, and stop in the ring.
goal-carom = Score the carom, and stop in the ring.
drill-name =
    { $drill ->
       *[daily] Shot of the day
        [straight] A straight pot
        [side-pocket] Into the side
        [stop] The stop shot
        [long-stop] A long stop shot
        [follow] Follow
        [draw] Draw
        [long-draw] Long draw
        [gentle-cut] A gentle cut
        [half-ball] The natural angle
        [thin-cut] A thin cut
        [along-the-rail] Along the rail
        [stun] The right angle
        [one-rail] Position off a cushion
        [running-side] Right-hand side
        [check-side] Left-hand side
        [combination] A combination
        [cross-bank] Across the table
        [long-bank] A long bank
        [kick] A kick
        [roll-behind] Roll behind
        [stop-behind] Stop behind
        [jump] A jump
        [masse] A massé
        [blue] Snooker: the blue
        [black] Snooker: the black
        [long-red] Snooker: a long red
        [natural-carom] Carom: the natural
        [opening] Three-cushion: the opening
        [round-the-table] Three-cushion: round the table
    }
drill-teaching =
    { $drill ->
       *[daily] { $task }
        [straight] { $task } Aim the middle of the cue ball at the middle of the 1, and play gently.
        [side-pocket] { $task } The side pocket is widest from straight in front, and a low tip keeps the cue ball out of it.
        [stop] { $task } Hit a little low, so that the cue ball slides into the 1 and stops dead.
        [long-stop] { $task } Cloth wears backspin off, so the further the ball is, the lower or harder you hit.
        [follow] { $task } Hit high, and the cue ball rolls on after the contact.
        [draw] { $task } Hit as low as you can, and the cue ball comes back.
        [long-draw] { $task } From further away, draw needs more speed to last until the contact.
        [gentle-cut] { $task } Put the ghost ball on the line from the pocket through the 1.
        [half-ball] { $task } A rolling cue ball that hits about half a ball turns by about a third of a right angle.
        [thin-cut] { $task } A thin hit passes on little speed, so play firmly and expect the cue ball to travel.
        [along-the-rail] { $task } Play softly: a slow ball drops even if it brushes the cushion.
        [stun] { $task } A sliding cue ball leaves at a right angle to the ball that it hits.
        [one-rail] { $task } Choose the angle with your tip, and the distance with your speed.
        [running-side] { $task } Side spin changes the angle off the cushion, and pushes the cue ball a little the other way.
        [check-side] { $task } The same pot with the other side spin sends the cue ball somewhere quite different.
        [combination] { $task } Aim the 1 at the 2 as if the 1 were your cue ball.
        [cross-bank] { $task } Aim at the pocket’s reflection in the cushion, and remember that speed shortens the angle.
        [long-bank] { $task } Over this distance a small error grows, so use the fine aim.
        [kick] { $task } Treat the cushion as a mirror, and aim at the 1’s reflection.
        [roll-behind] { $task } When there is no good pot, send one ball one way and hide the other.
        [stop-behind] { $task } A stop shot is the surest safety, as you need to judge only one ball.
        [jump] { $task } Raise the cue about halfway, and hit firmly just below the middle.
        [masse] { $task } Raise the cue almost upright, aim wide, and hit low on the side that you want to curve to.
        [blue] { $task } Snooker’s pockets are tight, so aim for their very middle.
        [black] { $task } Stun across from the black, and you are back among the reds.
        [long-red] { $task } Use no side spin on a long pot: it moves the cue ball off its line.
        [natural-carom] { $task } Roll off half of the red, and the natural angle finds the yellow.
        [opening] { $task } Hit the red with running side, and go round by the end cushion.
        [round-the-table] { $task } Running side keeps the cue ball’s speed from cushion to cushion.
    }

## Groups

group-title = Three or more
group-name =
    { $game ->
        [spock] Spock for all
        [killer] Killer
        [cutthroat] Cutthroat
        [doubles] Doubles
       *[saw] Saw for all
    }
group-about =
    { $game ->
        [killer] Pool for 2 to 8. One shot each: pocket a ball, or lose a life.
        [cutthroat] Pool for 3 or 5. Pocket everyone’s balls but your own.
        [doubles] Billiards in pairs. The first two play the next two.
       *[hands] For 3 to 8. A point for each pick that yours beats.
    }
group-which-way = How to play
group-way =
    { $way ->
        [five-rounds] 5 rounds
        [seven-rounds] 7 rounds
        [last-standing] Last one standing
        [by-turns] By turns
        [alternate-shots] Alternate shots
       *[three-rounds] 3 rounds
    }
group-against = against
group-leave-out = Leave out { $name }
group-needs =
    { $count ->
        [one] Tap one more player.
       *[other] Tap { $count } more players.
    }
group-ready = { $count } are ready.
group-round = Round { $number }
group-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
lives-left =
    { $count ->
        [0] Out
        [one] { $count } life
       *[other] { $count } lives
    }
group-no-peeking = No peeking, everyone else!
group-share-round = { $count } share this round
group-share-win = { $count } share the win!
group-loses-life = { $name } loses a life
group-is-out = { $name } is out
group-lose-lives = { $count } lose a life
group-beats = beats
group-beats-nobody = beats nobody

## Aids

aids-title = Billiards aids
aids-short-title = Aids
aids-guide = Length of the guide
aids-guide-choice =
    { $guide ->
        [off] None
        [long] Long
       *[short] Short
    }
aids-calls = Called shots
aids-calls-choice =
    { $calls ->
        [never] Never
        [always] Always
       *[usual] As usual
    }
aids-start = Head start
aids-start-hint = Each step is one ball fewer in pool, one more life in Killer or Cutthroat, 7 points in snooker, or a tenth of the points to win.
aids-of = { $name } plays with { $aids }.
aids-list = { $others }, { $next }
aids-guide-told =
    { $guide ->
        [off] no guide
       *[long] a long guide
    }
aids-calls-told =
    { $calls ->
        [never] no calls
       *[always] every shot called
    }
aids-balls =
    { $count ->
        [one] one ball fewer to pocket
       *[other] { $count } balls fewer to pocket
    }
aids-spares =
    { $count ->
        [one] one ball that comes back
       *[other] { $count } balls that come back
    }
aids-wild = a win on any ball from the { $number } up
aids-points =
    { $count ->
        [one] a start of { $count } point
       *[other] a start of { $count } points
    }
aids-lives =
    { $count ->
        [one] { $count } more life
       *[other] { $count } more lives
    }
aids-were-used = Played with aids

### Four in a row.

four-drop = { $name }, drop a disc
four-how = Tap a column, or press its digit.
four-dropped = { $name } played column { $column }.
four-disc =
    { $disc ->
        [disc-ring] ring
       *[disc-star] star
    }
four-empty-column = Column { $column }, empty
four-column = Column { $column }, from the bottom: { $discs }
four-line = Winning line from column { $from } to { $to }
four-hint =
    { $outcome ->
        [won] Column { $column } wins, if you keep playing well.
        [tied] Column { $column } holds a tie.
       *[lost] Best play beats you from here, but try column { $column }.
    }
four-move = Move { $number }: { $name }, column { $column }
four-turning-point = Move { $number } decided it: { $name }, column { $column }
four-mistake =
    { $outcome ->
        [tied] That let the win slip. { $better }
       *[lost] That let the other player win. { $better }
    }
four-better =
    { $outcome ->
        [won] Column { $column } would have won.
       *[tied] Column { $column } would have held a tie.
    }
four-sound =
    { $outcome ->
        [won] A good move: it keeps the win.
        [tied] A good move: it holds the tie.
       *[lost] No move could have saved it against best play.
    }
four-flawless = The winner never made a mistake, so nothing could have saved it.
