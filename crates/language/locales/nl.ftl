### Dutch, model-made. en.ftl explains the messages and their variables.

## Names

side-white = Wit
side-black = Zwart
side-to-move = { part-subject } aan zet
side-wins = { part-subject } wint
drawn = Remise
drawn-by-rule = Remise door de { $count }-zettenregel
or = of
games = { $count ->
    [one] { $count } partij
   *[other] { $count } partijen
}
part-moves = { $count ->
    [one] { $count } zet
   *[other] { $count } zetten
}
part-subject = { $side ->
    [white] Wit
   *[black] Zwart
}
part-mover = { $side ->
    [white] wit
   *[black] zwart
}
part-opponent = { $side ->
    [white] zwart
   *[black] wit
}

variant-international = Internationaal dammen
variant-english = Engels dammen
variant-russian = Russisch dammen
variant-brazilian = Braziliaans dammen
variant-german = Duits dammen
variant-pool = Pool checkers
variant-czech = Tsjechisch dammen
variant-italian = Italiaans dammen
variant-spanish = Spaans dammen
variant-frisian = Fries dammen

phase-opening = Opening
phase-middlegame = Middenspel
phase-endgame = Eindspel

judgement-inaccuracy = onnauwkeurigheid
judgement-mistake = fout
judgement-blunder = blunder
judged = { $judgement }: { $sentence }

level-easy = makkelijk
level-medium = gemiddeld
level-hard = moeilijk

theme-sacrifice = offer
theme-two-for-one = twee om één
theme-three-for-two = drie om twee
theme-majority-rule = meerslag
theme-free-tempo = vrij tempo
theme-breakthrough = doorbraak
theme-king-shot = damzet
theme-king-trap = dam vangen
theme-quiet-move = stille zet
theme-blockade = vastzetten
theme-zugzwang = zetdwang
theme-save = redding
theme-endgame = eindspel
theme-coup-turc = Turkse slag
theme-coup-de-la-bombe = bomzet
theme-coup-royal = coup royal
theme-in-and-out = dam geven
theme-breeches = ertussen lopen

## What an error does

reason-changes-result = geeft een zekere uitslag weg
reason-loses-material = verliest materiaal
reason-allows-shot = laat een combinatie toe
reason-loses-king = verliest een dam
reason-allows-breakthrough = laat een doorbraak toe
reason-misses-material = mist materiaalwinst
reason-misses-shot = mist een combinatie
reason-misses-king = mist het vangen van een dam
reason-misses-breakthrough = mist een doorbraak
reason-wrong-capture = slaat verkeerd
reason-weak-outpost = laat een voorpost te zwak verdedigd
reason-out-of-moves = leidt tot tempodwang
reason-loses-opposition = verliest de oppositie
reason-lock = laat een opsluiting toe
reason-few-safe-moves = laat te weinig speelbare zetten over
reason-replies-fail = laat een zet met veel dreigingen toe
reason-forced-loss = verliest geforceerd
reason-misses-win = mist een geforceerde winst
reason-other = verslechtert de stand

## Rules

illegal-unreadable = ‘{ $text }’ is geen zet op dit bord
illegal-ambiguous = de zet is niet eenduidig: { $moves }
illegal-no-piece = er staat geen stuk op { $square }
illegal-opponents-piece = het stuk op { $square } is van de tegenstander
illegal-capture-compulsory = slaan is verplicht: { $moves }
illegal-more-pieces = meerslag gaat voor: { $moves }
illegal-more-kings = { $moves } slaat meer dammen
illegal-king-earlier = { $moves } slaat eerder een dam
illegal-more-value = { $moves } slaat stukken van hogere waarde
illegal-king-first = damslag gaat voor: { $moves }
illegal-must-go-on = de slag moet verder: { $moves }
illegal-wrong-route = de slag kan die weg niet volgen: { $moves }
illegal-occupied = veld { $square } is bezet
illegal-man-backwards = een schijf mag niet achteruit
illegal-man-takes-backwards = een schijf mag niet achteruit slaan
illegal-man-takes-king = een schijf mag geen dam slaan
illegal-man-too-far = een schijf gaat één veld schuin vooruit
illegal-king-too-far = een dam gaat één veld per zet
illegal-blocked = het stuk op { $square } staat in de weg
illegal-not-diagonal = { $from } en { $to } liggen niet op één lijn
illegal-king-must-rest = deze dam heeft drie keer achter elkaar gezet, en eerst moet een ander stuk spelen
illegal-other = de regels staan die zet niet toe

draw-repetition = dezelfde stand is drie keer voorgekomen
draw-king-moves = er is { part-moves } lang alleen met dammen gezet, zonder slag
draw-ending = dit eindspel moet binnen { part-moves } gewonnen worden

## Why a move is an error

part-count = { $count ->
    [1] één
    [2] twee
    [3] drie
    [4] vier
    [5] vijf
    [6] zes
   *[other] { $count }
}
part-material = { $kind ->
    [men] { $count ->
        [1] een schijf
       *[other] { part-count } schijven
    }
   *[pieces] { $count ->
        [1] een stuk
       *[other] { part-count } stukken
    }
}
part-later = { $moves ->
    [1] een zet
   *[other] { $moves } zetten
} later
part-safe-moves = { $other ->
    [one] { $other } speelbare zet
   *[other] { $other } speelbare zetten
}
part-keeps-material = { $other ->
    [0] { $better } verliest niets
   *[other] { $better } verliest er maar { $other }
}
part-wins-less = { $other ->
    [0] {""}
   *[other] ; { $move } wint er maar { $other }
}

error-changes-result = { $move } maakt van { $before ->
    [win] { $after ->
        [draw] winst remise; { $better } wint
       *[loss] winst verlies; { $better } wint
    }
   *[draw] remise verlies; { $better } houdt remise
}.
error-forced-loss = { $move } verliest geforceerd door { $reply }; { $better } houdt langer stand.
error-misses-win = { $move } mist { $better }, dat geforceerd wint.

error-drops-material = { $move } verliest { part-material } door { $capture }; { part-keeps-material }.
error-allows-shot = { $move } laat de combinatie { $key } toe, en { part-opponent } wint { part-material } met { $capture }; { part-keeps-material }.
error-allows-later-shot = { $move } laat { $reply } toe en { part-later } de combinatie { $key }, die { part-material } wint met { $capture }; { part-keeps-material }.
error-allows-attack = { $move } laat de aanval { $key } toe, en { part-opponent } wint { part-material } met { $capture }; { part-keeps-material }.
error-allows-later-attack = { $move } laat { $reply } toe en { part-later } de aanval { $key }, die { part-material } wint met { $capture }; { part-keeps-material }.
error-loses-material = { $move } laat { $reply } toe, en { part-later } wint { part-opponent } { part-material } met { $capture }; { part-keeps-material }.
error-must-give-material = { $move } kost { part-material }: na { $reply } heeft { part-mover } { part-later } niets beters dan het offer { $key }; { part-keeps-material }.
error-weak-outpost = { $move } laat de voorpost op { $square } te zwak verdedigd: { part-opponent } valt hem aan met { $first } en opnieuw met { $key }, en wint { part-material }; { part-keeps-material }.

error-misses-shot = { $move } mist de combinatie { $better }, die { part-material } wint met { $capture }{ part-wins-less }.
error-misses-later-shot = { $move } mist { $better }, dat { part-later } tot de combinatie { $key } leidt en { part-material } wint{ part-wins-less }.
error-misses-material = { $move } mist { $better }, dat { part-later } { part-material } wint met { $capture }{ part-wins-less }.
error-misses-recovery = { $move } mist { $better }, dat { part-later } { part-material } terugwint met { $capture }{ part-wins-less }.
error-wrong-capture = { $move } is de verkeerde slag: met { $better } houdt { part-mover } { part-material } meer over.

error-loses-king = { $move } laat { part-opponent } de dam op { $square } vangen: { $reply } leidt { part-later } tot { $capture }; { $better } verliest geen dam.
error-drops-king = { $move } verliest de dam op { $square } door { $capture }; { $better } verliest geen dam.
error-misses-king = { $move } mist { $better }, dat { part-later } de dam op { $square } vangt met { $capture }.
error-allows-breakthrough = { $move } laat de schijf op { $square } doorbreken: na { $reply } haalt die { part-later } dam op { $target }; { $better } laat in die tijd geen dam toe.
error-misses-breakthrough = { $move } mist { $better }, waarna { part-later } de schijf op { $square } dam haalt op { $target }.
error-misses-crowning = { $move } mist { $better }, dat dam haalt.

error-out-of-moves = { $move } brengt { part-mover } in tempodwang: { part-later }, na { $key }, { $safe ->
    [none] is er geen zet meer
   *[unsafe] kost elke zet materiaal
}; { $better } houdt een speelbare zet achter de hand.
error-loses-opposition = { $move } verliest de oppositie: { part-later }, na { $key }, { $safe ->
    [none] heeft { part-mover } geen zet meer
   *[unsafe] kost elke zet materiaal
}; { $better } heeft de oppositie.
error-lock = { $move } laat de schijven op { $squares } en { $square } opsluiten: na { $key } heeft geen ervan { part-count } beurten lang een speelbare zet; { $better } houdt er meer vrij.
error-few-safe-moves = { $move } laat { part-mover } weinig ruimte: { part-later }, na { $key }, { $count ->
    [1] is nog maar één zet
   *[other] zijn nog maar { part-count } zetten
} speelbaar; { $better } houdt { part-safe-moves } over.
error-replies-fail = { $move } laat { $key } toe, waarna { $count } van de { $legal } antwoorden materiaal verliezen, zoals { $example } door de combinatie { $shot }; { $better } laat { part-safe-moves } over.

error-other = { $move } { $effect ->
    [harder-win] maakt de winst moeilijker
    [win-slips] laat een gewonnen stand glippen
    [win-lost] gooit de winst weg
    [less-advantage] geeft een deel van het voordeel op
    [advantage-lost] geeft het voordeel weg
    [turnaround] geeft het voordeel aan { part-opponent }
    [ground] geeft terrein prijs
    [worse] brengt { part-mover } in het nadeel
    [losing] geeft { part-mover } een verloren stand
   *[still-worse] maakt een moeilijke stand nog slechter
}; { $better } { $merit ->
    [stronger] is sterker
    [level] bewaart het evenwicht
   *[resists] biedt meer weerstand
}.

## The review's page

review-title = Partijanalyses
review-numbered-game = Partij { $number }
review-numbered-position = Stand { $number }
review-round = ronde { $round }
review-method = { $program }, { $effort ->
    [quick] met een snelle analyse
    [normal] met een gewone analyse
    [deep] met een diepe analyse
   *[fixed] met { $limits } per stand
}
review-method-with = met { $program }
review-method-nodes = { $digits } { $count ->
    [one] knoop
   *[other] knopen
}
review-method-depth = diepte { $depth }
review-method-lines = { $count } varianten
review-method-draw = remise na { $count } damzetten
review-footer = Geanalyseerd door { $method }. Waarderingen zijn in schijven, voor wit. ?! onnauwkeurigheid, ? fout, ?? blunder.
review-keys = Toetsen: ← → zet voor zet, Home, End, E volgende fout, B betere variant, Esc terug naar de partij, F bord draaien.
review-left-book = uit de theorie met { $move }
review-all-book = steeds binnen de theorie
review-index = Overzicht
review-place = { $number } van { $total }
review-previous = Vorige
review-next = Volgende
review-print = Afdrukken
review-print-reviews = { $count ->
    [one] { $count } analyse
   *[other] { $count } analyses
} afdrukken
review-player-count = { $count ->
    [one] { $count } speler
   *[other] { $count } spelers
}
review-player = Speler
review-players = Spelers
review-players-games = Toon de partijen van deze speler
review-variant = Spelsoort
review-game = Partij
review-games = Partijen
review-positions = Standen
review-results = Winst / remise / verlies
review-result = Uitslag
review-moves = Zetten
review-accuracy = Precisie
review-sides-accuracy = Precisie van { part-mover }
review-errors = Fouten
review-errors-opening = Fouten in opening
review-errors-middlegame = Fouten in middenspel
review-errors-endgame = Fouten in eindspel
review-missed-shots = Gemiste combinaties
review-course = Verloop
review-phase = Fase
review-filter = Filter de partijen
review-filter-by = Speler of toernooi
review-count-inaccuracy = { $count ->
    [one] onnauwkeurigheid
   *[other] onnauwkeurigheden
}
review-count-mistake = { $count ->
    [one] fout
   *[other] fouten
}
review-count-blunder = { $count ->
    [one] blunder
   *[other] blunders
}
review-count-shot = { $count ->
    [one] gemiste combinatie
   *[other] gemiste combinaties
}
review-move-number = zet { $number }
review-the-players = De spelers
review-turning-points = Keerpunten
review-legend = Elk diagram is de stand vóór de fout. De holle pijl is de gespeelde zet, de volle pijl de betere zet. De tekst gaat over de omlijnde velden.
review-no-errors = Het programma vond geen fout in deze partij.
review-position-before = De stand vóór { $move }
review-show-on-board = Toon op het bord
review-graph = De verwachte uitslag na elke zet
review-allows = Er volgt
review-better = Beter
review-labelled = { $label }:
review-or = Of
review-best-from-here = Beste vervolg
review-book = theorie
review-forced = gedwongen
review-no-moves = Er zijn geen zetten genoteerd
review-score = In schijven, voor wit
review-first-position = Eerste stand
review-previous-move = Vorige zet
review-next-move = Volgende zet
review-last-position = Slotstand
review-error = Fout
review-next-error = Volgende fout
review-turn-board = Bord draaien
review-back-to-game = Terug naar de partij
review-try-as = Probeer het zelf als
review-played-here = { $player } speelde hier { $move }.
review-find-better = Zoek een betere zet
review-better-is = De betere zet is { $move }
review-yes = Ja, { $move }
review-not = Niet { $move }
review-same-move = Dat is de zet uit de partij. Probeer het opnieuw.
review-not-best = Het programma heeft een betere zet. Probeer het opnieuw.
review-also-good = Ook goed: { $moves }.
review-finish = Klaar
review-last-one = Dat was de laatste
review-found = Je vond er { $found } van de { $total } in één keer.
review-back = Terug naar de analyse

## A board on a page

page-board = Het bord
page-position = De stand
page-needs-scripts = Deze pagina tekent haar borden met JavaScript. Zie je haar in een voorvertoning, open haar dan in een browser.
page-how-to-move = Tik op een stuk en dan op het veld waar het eindigt.
page-which-capture = Welke slag?
page-show-answer = Toon de oplossing

## Puzzles

task-material = { part-subject } speelt en wint materiaal
task-win = { part-subject } speelt en wint
task-breakthrough = { part-subject } speelt en breekt door naar dam
task-draw = { part-subject } speelt en redt de partij
task-avoid = { part-subject } speelt en vermijdt een fout
task-hold = { part-subject } speelt en houdt { part-moves } lang remise

origin-played = Gespeeld in { $game }
origin-missed = Gemist in { $game }
origin-arose = Uit { $game }
origin-possible = Had kunnen voorkomen in { $game }

game-error = In de partij volgde { $move }. Die zet { $reason }{ $replies ->
    [none] {""}
   *[other] : { $replies }
}.
also-right = Ook goed: { $moves }
as-good = { $move } is ook goed en kost je niets. Zoek nu de zet van de opgave.
wastes-time = { $move } bederft niets, maar dezelfde stand komt terug. Zoek de zet waarmee je verder komt.
wrong-loses-pieces = { $move } verliest { $count ->
    [one] een stuk
   *[other] { $count } stukken
} door { $replies }.
wrong-loses-game = { $move } verliest de partij{ $replies ->
    [none] {""}
   *[other] {" "}na { $replies }
}.
wrong-does-not-hold = { $move } houdt geen stand: { part-after } { part-standing }.
wrong-is-an-error = { $move } is een fout: { part-after } { part-standing }.
wrong-lets-go = { $move } laat de kans lopen: { part-after } { part-standing }.
part-after = { $replies ->
    [none] nu
   *[other] na { $replies }
}
part-standing = { $standing ->
    [losing] sta je verloren
    [worse] sta je slechter
    [level] staat het maar gelijk
   *[better] sta je beter, maar er zat meer in
}

## The worksheet

sheet-title = Damopgaven
sheet-name = Naam
sheet-page = Bladzijde { $number } van { $total }
sheet-answers = Oplossingen
sheet-answers-page = Oplossingen, bladzijde { $number } van { $total }

## The page to solve on

solve-puzzles = Opgaven
solve-puzzle = Opgave { $number }
solve-your-move = Jij bent aan zet
solve-type = Of typ een zet, zoals { $example }
solve-no-such-move = ‘{ $text }’ is hier geen geldige zet.
solve-hint = Hint
solve-hint-piece = Speel met het stuk op { $square }.
solve-hint-move = Speel { $move }.
solve-cannot-move = Dat stuk kan niet spelen
solve-try-another = Het heeft geen vrij veld om naartoe te gaan.
solve-own-pieces = Jij hebt { part-mover }. Tik op een van je eigen stukken.
solve-right = { $move } is goed
solve-carry-on = Daarop speelt { part-opponent } { $reply }. Ga verder.
solve-wrong = { $move } is het niet
solve-good-too = { $move } is geen fout
solve-try-again = Opnieuw
solve-look-again = Zoek iets beters.
solve-finished-solved = Opgelost!
solve-finished-helped = Opgelost, met een beetje hulp
solve-finished-shown = De oplossing
solve-outcome-solved = in één keer opgelost
solve-outcome-helped = met hulp opgelost
solve-outcome-shown = opgegeven
solve-once-more = Nog een keer
solve-next = Volgende opgave
solve-start-again = Opnieuw beginnen
solve-forget = De resultaten van deze opgaven wissen?
solve-all-done = Klaar
solve-score = { $solved } van de { $count ->
    [one] { $count } opgave
   *[other] { $count } opgaven
} in één keer opgelost.
solve-play-again = Tik op een nummer om die opgave nog eens te doen.
solve-your-name = Je naam
solve-result = Je resultaat
solve-need-name = Typ je naam, zodat je trainer weet van wie het resultaat is.
solve-send = Stuur het bestand naar je trainer, of plak de code in een bericht.
solve-download = Bestand opslaan
solve-copy = Code kopiëren
solve-copied = Gekopieerd
solve-code = De code

## The trainer

train-puzzle = Opgave { $number }{ $occasion ->
    [review] : herhaling
    [practice] : oefening
   *[new] {""}
}
train-ending = Eindspel { $number }
train-rating = { $variant }, rating { $rating }
train-endings = { $variant }, eindspelen
train-progress = { $solved } van de { $total } opgelost
train-right = Goed. Ga verder.
train-right-forced = Goed. Speel nu de enige zet; dat kan met Enter.
train-solved = Opgelost.
train-solved-hinted = Opgelost, met een hint.
train-solved-failed = Dat is de oplossing. Deze keer telt de opgave als gemist.
train-hint = Hint: { $advice }.
train-hint-piece = Hint: speel met het stuk op { $square }.
train-hint-more = Nog een hint geeft de zet.
train-hint-move = Speel { $move }.
train-solution = De oplossing: { $moves }.
train-rated = Rating { $rating } ({ $change }).
train-comes-back = De opgave komt { $when } terug.
train-next-review = De volgende herhaling is { $when }.
train-difficulty = Moeilijkheid { $description }.
train-ran-out = Geen opgave is nieuw of aan herhaling toe. --again herhaalt ze; `damier puzzles generate` maakt nieuwe.
train-rules-set-aside = De snelste winst duurt langer dan de remiseregels toestaan, dus die gelden nu niet.
train-quickest-win = De snelste winst duurt { part-moves }.
train-best-move = De beste zet. Nog { part-moves }.
train-slower-win = Nog steeds gewonnen, maar het kon sneller. Nog { part-moves }.
train-still-drawn = Nog steeds remise. Nog { part-moves }.
train-won = Gewonnen.
train-held = Je hebt remise gehouden.
train-slipped = { $move } laat de { $goal ->
    [win] winst
   *[draw] remise
} glippen: { part-after } is het { $left ->
    [draw] remise
   *[loss] verloren
}.
train-too-slow = De winst is ontglipt. De partij is remise: { $rule }.
train-press-enter = Druk op Enter voor ‘{ $action }’.
train-type-one-of = Typ een zet: { $moves }.
train-not-played = Niet gespeeld: { $rule }. Probeer het opnieuw.
train-may-not-move = Dat stuk mag niet spelen: { $rule }.
train-cannot-move = Dat stuk kan niet spelen.
train-click-end = Klik op het veld waar de slag eindigt.
train-click-victim = Er is slagkeuze. Klik op een gemarkeerd stuk dat je wilt slaan.

when-now = nu
when-minutes = over { $count ->
    [one] { $count } minuut
   *[other] { $count } minuten
}
when-hours = over { $count } uur
when-days = over { $count ->
    [one] { $count } dag
   *[other] { $count } dagen
}

advice-sacrifice = laat je tegenstander slaan
advice-two-for-one = geef één stuk en sla er twee
advice-three-for-two = geef twee stukken en sla er drie
advice-majority-rule = meerslag gaat voor, ook bij je tegenstander
advice-free-tempo = zolang je tegenstander moet slaan, heb je een vrij tempo
advice-breakthrough = een offer opent de weg naar dam
advice-king-shot = na een offer sla je naar dam
advice-king-trap = er is een dam te vangen
advice-quiet-move = een van je zetten slaat niets en geeft niets
advice-blockade = zet je tegenstander vast
advice-zugzwang = laat je tegenstander alleen slechte zetten
advice-save = er is een manier om stand te houden
advice-endgame = tel de zetten tot de damlijn
advice-coup-turc = een geslagen stuk blijft staan tot de slag af is, en kan een dam tegenhouden
advice-coup-de-la-bombe = je slaande stuk kan stoppen en een zet later verder slaan
advice-coup-royal = dit is de coup royal
advice-in-and-out = geef je tegenstander dam, en laat die dam dan slaan
advice-breeches = loop tussen twee stukken

## The terminal

screen-move = Klik of typ je zet:
screen-too-small = Dit venster is te klein. Maak het groter, of druk op Ctrl-C en gebruik --plain.
screen-plays = { part-subject } speelt { $move }.
screen-keys = Typ een zet, of: { $keys }.
screen-your-move = Jouw zet met { part-mover }?
screen-enter = Enter

button-hint = hint
button-solution = oplossing
button-retry = opnieuw
button-next = volgende
button-quit = stoppen
button-back = terug
button-forward = vooruit
button-edit = opzetten
button-save = opslaan
button-help = hulp
button-take-back = terugnemen
button-resign = opgeven
button-review = analyse
button-turn = beurt
button-clear = leeg
button-done = klaar
button-cancel = annuleren

## `study` and `play`

study-title = Analysebord
study-in-variation = In een variant
study-continues = Vervolg: { $moves }
study-depth = Programma, diepte { $depth }
study-tables = Eindspeltabellen
study-wins-in = { part-subject } wint in { part-moves }
study-archive = Archief: partijen, wit wint / remise / zwart wint
study-not-in-archive = Geen partij uit het archief gaat hier verder.
study-at-start = Dit is de eerste stand.
study-at-end = De variant eindigt hier. Speel een zet om verder te gaan.
study-no-more-errors = Geen latere zet is als fout gemarkeerd.
study-deleted = De variant is verwijderd.
study-nothing-to-delete = Alleen zetten in een variant, of nieuwe zetten, kunnen worden verwijderd.
study-bad-position = Dat is geen stand: { $cause }.
study-help =
    < > één zet; << >> begin en einde; g 12 gaat naar zet 12
    b speelt de beste zet; t denkt langer na
    main verlaat de variant; delete verwijdert die
    c TEKST voegt commentaar toe; f draait het bord
    e zet een stand op; fen FEN laadt er een
    s BESTAND slaat op als PDN; n gaat naar de volgende fout
setup-title = Een stand opzetten
setup-help =
    Klik steeds op een veld om het stuk te veranderen.
    Of typ w (wit), b (zwart), W of B (dammen) of x (leeg), en dan velden.
setup-not-a-square = ‘{ $text }’ is geen veld van dit bord.

play-title = Jij hebt { part-mover }, tegen niveau { $level }
play-hint-piece = Hint: speel met het stuk op { $square }. Nog een hint geeft de zet.
play-hint-move = Hint: { $move }.
play-taken-back = { $move } is teruggenomen.
play-nothing-to-take-back = Je hebt geen zet om terug te nemen.
play-won = Je hebt gewonnen.
play-lost = Je hebt verloren.
play-resigned = Je hebt opgegeven.
play-drawn = De partij is remise: { $rule }.
play-is-over = De partij is voorbij. Je kunt een zet terugnemen, opslaan of analyseren.
play-reviewing = De partij wordt geanalyseerd…
play-first-error = Dit is je eerste fout. Typ n voor de volgende gemarkeerde zet.
play-accuracy = Je precisie: { $accuracy }%.
play-no-errors = Het programma vond geen fout in je zetten.

board-saved = Opgeslagen in { $file }.
board-not-saved = Niet opgeslagen: { $cause }.
board-file-exists = { $file } bestaat al. Typ s en een andere naam.
board-unsaved = Je zetten zijn niet opgeslagen. Typ s om op te slaan, of nog eens q om te stoppen.

## A player's report

report-title = { $player }: sterke punten, fouten en wat te oefenen
report-results = { games }: { $wins } gewonnen, { $draws } remise, { $losses } verloren.
report-left-out = Niet meegeteld: { games } in andere spelsoorten.
report-too-few = Met { games } is een gewoonte niet van toeval te onderscheiden. Zie wat volgt als voorbeelden; { $enough } partijen zijn een begin.
report-accuracy-over-time = Precisie in de loop van de tijd
report-accuracy = De precisie is { $accuracy }% over alle partijen. 100% is een partij waarin niets wordt weggegeven.
report-trend = { $trend ->
    [rising] Ze is gestegen, van { $earlier }% in de eerste helft van de partijen naar { $later }% in de tweede.
    [falling] Ze is gedaald, van { $earlier }% in de eerste helft van de partijen naar { $later }% in de tweede.
    [level] Ze was { $earlier }% in de eerste helft van de partijen en { $later }% in de tweede, wat toeval kan zijn.
   *[unknown] Er zijn te weinig partijen om te zeggen of ze verandert.
}
report-by-phase = Per fase
report-too-few-moves = te weinig zetten
report-openings = Openingen
report-colour = Kleur
report-score = Score
report-few-openings = Geen opening is vaak genoeg gespeeld om veel aan de score te hebben.
report-no-openings = Geen partij begint in de beginstand.
report-causes = Fouten die terugkomen
report-cause = { $reason }: { $count } keer
report-causes-legend = Elk diagram is de stand vóór de duurste van die fouten, met de zet gemarkeerd.
report-no-causes = Geen oorzaak van een fout komt meer dan eens voor.
report-endings = Weggegeven eindspelen
report-ending = { $standing ->
    [won] Een gewonnen eindspel
   *[drawn] Een remise-eindspel
} { $result ->
    [draw] werd remise
   *[loss] ging verloren
} na { $move }
report-more = En nog { $count }.
report-no-endings = Er is geen gewonnen eindspel of remise-eindspel weggegeven.
report-next = Wat nu te oefenen
report-practise-defence = Kijk voor elke zet welke slagen je tegenstander kan afdwingen. Los ook combinaties op vanaf de kant van je tegenstander.
report-practise-shots = Los combinaties op: de kans was er in je partijen, en je liet haar lopen.
report-practise-captures = Reken bij slagkeuze elke slag uit tot de laatste terugslag, voordat je slaat.
report-practise-breakthroughs = Oefen doorbraken, en tel op beide vleugels de zetten tot de damlijn.
report-practise-mobility = Tel hoeveel speelbare zetten elke kant nog heeft, voordat de stand vastloopt.
report-practise-endings = Speel eindspelen uit tegen de tabellen.
report-practise-opening = Bestudeer de opening { $opening }, waarin je { $score }% scoort.
report-practise-phase = Geef meer tijd aan je zwakste fase: { $phase }.
report-practise-mistakes = Speel de standen van je eigen fouten opnieuw.
report-practise-nothing = Het programma vond geen fout om aan te werken. Zoek sterkere tegenstanders.

found-title = Gevonden partijen
found-place = { $file }, partij { $number }
found-first = Beginstand
found-back = Vorige zet
found-match = De gevonden stand
found-forward = Volgende zet
found-last = Slotstand
found-more = Meer tonen
