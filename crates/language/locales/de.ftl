### German, model-made. en.ftl explains the messages and their variables.

## Names

side-white = Weiß
side-black = Schwarz
side-to-move = { part-mover } am Zug
side-wins = { part-mover } gewinnt
drawn = Remis
drawn-by-rule = Remis nach der { $count }-Züge-Regel
or = oder
games = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
part-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
part-in-moves = in { $count ->
    [one] { $count } Zug
   *[other] { $count } Zügen
}
part-mover = { $side ->
    [white] Weiß
   *[black] Schwarz
}
part-opponent = { $side ->
    [white] Schwarz
   *[black] Weiß
}

variant-international = Internationale Dame
variant-english = Englische Dame
variant-russian = Russische Dame
variant-brazilian = Brasilianische Dame
variant-german = Deutsche Dame
variant-pool = Pool Checkers
variant-czech = Tschechische Dame
variant-italian = Italienische Dame
variant-spanish = Spanische Dame
variant-frisian = Friesische Dame

phase-opening = Eröffnung
phase-middlegame = Mittelspiel
phase-endgame = Endspiel

judgement-inaccuracy = Ungenauigkeit
judgement-mistake = Fehler
judgement-blunder = Patzer
judged = { $judgement }: { $sentence }

level-easy = leicht
level-medium = mittel
level-hard = schwer

theme-sacrifice = Opfer
theme-two-for-one = zwei für einen
theme-three-for-two = drei für zwei
theme-majority-rule = Mehrschlag
theme-free-tempo = freies Tempo
theme-breakthrough = Durchbruch
theme-king-shot = Schlag zur Dame
theme-king-trap = Damenfang
theme-quiet-move = stiller Zug
theme-blockade = Blockade
theme-zugzwang = Zugzwang
theme-save = Rettung
theme-endgame = Endspiel
theme-coup-turc = Türkischer Schlag
theme-coup-de-la-bombe = Bombenschlag
theme-coup-royal = Coup Royal
theme-in-and-out = hinein und heraus
theme-breeches = Gabel

## What an error does

reason-changes-result = verschenkt ein sicheres Ergebnis
reason-loses-material = verliert Material
reason-allows-shot = lässt eine Kombination zu
reason-loses-king = verliert eine Dame
reason-allows-breakthrough = lässt einen Durchbruch zu
reason-misses-material = verpasst Materialgewinn
reason-misses-shot = verpasst eine Kombination
reason-misses-king = verpasst einen Damenfang
reason-misses-breakthrough = verpasst einen Durchbruch
reason-wrong-capture = schlägt falsch
reason-weak-outpost = lässt einen Vorposten zu schwach gedeckt
reason-out-of-moves = führt in den Zugzwang
reason-loses-opposition = verliert die Opposition
reason-lock = lässt Steine einschließen
reason-few-safe-moves = lässt zu wenige sichere Züge übrig
reason-replies-fail = lässt einen Zug mit vielen Drohungen zu
reason-forced-loss = verliert zwangsläufig
reason-misses-win = verpasst einen erzwungenen Gewinn
reason-other = verschlechtert die Stellung

## Rules

illegal-unreadable = „{ $text }“ ist kein Zug auf diesem Brett
illegal-ambiguous = der Zug ist nicht eindeutig: { $moves }
illegal-no-piece = auf { $square } steht kein Stein
illegal-opponents-piece = der Stein auf { $square } gehört dem Gegner
illegal-capture-compulsory = es besteht Schlagpflicht: { $moves }
illegal-more-pieces = Mehrschlag geht vor: { $moves }
illegal-more-kings = { $moves } schlägt mehr Damen
illegal-king-earlier = { $moves } schlägt früher eine Dame
illegal-more-value = { $moves } schlägt Figuren von höherem Wert
illegal-king-first = die Dame muss vor dem Stein schlagen: { $moves }
illegal-must-go-on = es muss weitergeschlagen werden: { $moves }
illegal-wrong-route = der Schlag kann diesen Weg nicht nehmen: { $moves }
illegal-occupied = das Feld { $square } ist besetzt
illegal-man-backwards = ein Stein darf nicht rückwärts ziehen
illegal-man-takes-backwards = ein Stein darf nicht rückwärts schlagen
illegal-man-takes-king = ein Stein darf keine Dame schlagen
illegal-man-too-far = ein Stein zieht ein Feld schräg nach vorn
illegal-king-too-far = eine Dame zieht nur ein Feld weit
illegal-blocked = der Stein auf { $square } steht im Weg
illegal-not-diagonal = { $from } und { $to } liegen nicht auf einer Diagonale
illegal-king-must-rest = diese Dame hat dreimal hintereinander gezogen, und erst muss eine andere Figur ziehen
illegal-other = die Regeln erlauben diesen Zug nicht

draw-repetition = dieselbe Stellung ist dreimal vorgekommen
draw-king-moves = { part-moves } lang haben nur Damen gezogen, ohne zu schlagen
draw-ending = dieses Endspiel muss { part-in-moves } gewonnen werden

## Why a move is an error

part-count = { $count ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
   *[other] { $count }
}
part-material = { $kind ->
    [men] { $count ->
        [1] einen Stein
       *[other] { part-count } Steine
    }
   *[pieces] { $count ->
        [1] eine Figur
       *[other] { part-count } Figuren
    }
}
part-later = { $moves ->
    [1] einen Zug
   *[other] { $moves } Züge
} später
part-safe-moves = { $other ->
    [one] einen sicheren Zug
   *[other] { $other } sichere Züge
}
part-keeps-material = { $other ->
    [0] { $better } verliert nichts
   *[other] { $better } verliert nur { $other }
}
part-wins-less = { $other ->
    [0] {""}
   *[other] ; { $move } gewinnt nur { $other }
}

error-changes-result = { $move } macht aus { $before ->
    [win] { $after ->
        [draw] einem Gewinn ein Remis; { $better } gewinnt
       *[loss] einem Gewinn einen Verlust; { $better } gewinnt
    }
   *[draw] einem Remis einen Verlust; { $better } hält remis
}.
error-forced-loss = { $move } verliert zwangsläufig durch { $reply }; { $better } hält länger stand.
error-misses-win = { $move } verpasst { $better }, das zwangsläufig gewinnt.

error-drops-material = { $move } verliert { part-material } durch { $capture }; { part-keeps-material }.
error-allows-shot = { $move } lässt die Kombination { $key } zu, und { part-opponent } gewinnt mit { $capture } { part-material }; { part-keeps-material }.
error-allows-later-shot = { $move } erlaubt { $reply } und { part-later } die Kombination { $key }, die mit { $capture } { part-material } gewinnt; { part-keeps-material }.
error-allows-attack = { $move } lässt den Angriff { $key } zu, und { part-opponent } gewinnt mit { $capture } { part-material }; { part-keeps-material }.
error-allows-later-attack = { $move } erlaubt { $reply } und { part-later } den Angriff { $key }, der mit { $capture } { part-material } gewinnt; { part-keeps-material }.
error-loses-material = { $move } erlaubt { $reply }, und { part-later } gewinnt { part-opponent } mit { $capture } { part-material }; { part-keeps-material }.
error-must-give-material = { $move } kostet { part-material }: nach { $reply } hat { part-mover } { part-later } nichts Besseres als das Opfer { $key }; { part-keeps-material }.
error-weak-outpost = { $move } lässt den Vorposten auf { $square } zu schwach gedeckt: { part-opponent } greift ihn mit { $first } und erneut mit { $key } an und gewinnt { part-material }; { part-keeps-material }.

error-misses-shot = { $move } verpasst die Kombination { $better }, die mit { $capture } { part-material } gewinnt{ part-wins-less }.
error-misses-later-shot = { $move } verpasst { $better }, das { part-later } zur Kombination { $key } führt und { part-material } gewinnt{ part-wins-less }.
error-misses-material = { $move } verpasst { $better }, das { part-later } mit { $capture } { part-material } gewinnt{ part-wins-less }.
error-misses-recovery = { $move } verpasst { $better }, das { part-later } mit { $capture } { part-material } zurückgewinnt{ part-wins-less }.
error-wrong-capture = { $move } ist der falsche Schlag: nach { $better } hat { part-mover } { part-material } mehr.

error-loses-king = { $move } lässt { part-opponent } die Dame auf { $square } fangen: { $reply } führt { part-later } zu { $capture }; { $better } verliert keine Dame.
error-drops-king = { $move } verliert die Dame auf { $square } durch { $capture }; { $better } verliert keine Dame.
error-misses-king = { $move } verpasst { $better }, das { part-later } die Dame auf { $square } mit { $capture } fängt.
error-allows-breakthrough = { $move } lässt den Stein auf { $square } durchbrechen: nach { $reply } wird er { part-later } auf { $target } zur Dame; { $better } lässt in dieser Zeit keine Dame zu.
error-misses-breakthrough = { $move } verpasst { $better }, wonach { part-later } der Stein von { $square } auf { $target } zur Dame wird.
error-misses-crowning = { $move } verpasst { $better }, das eine Dame holt.

error-out-of-moves = { $move } bringt { part-mover } in Zugzwang: { part-later }, nach { $key }, { $safe ->
    [none] gibt es keinen Zug mehr
   *[unsafe] kostet jeder Zug Material
}; { $better } behält einen sicheren Zug in Reserve.
error-loses-opposition = { $move } verliert die Opposition: { part-later }, nach { $key }, { $safe ->
    [none] hat { part-mover } keinen Zug mehr
   *[unsafe] kostet jeder Zug Material
}; { $better } hat die Opposition.
error-lock = { $move } lässt die Steine auf { $squares } und { $square } einschließen: nach { $key } kann { part-count } Züge lang keiner von ihnen sicher ziehen; { $better } hält mehr von ihnen frei.
error-few-safe-moves = { $move } engt { part-mover } ein: { part-later }, nach { $key }, { $count ->
    [1] ist nur noch ein Zug
   *[other] sind nur noch { part-count } Züge
} sicher; { $better } behält { part-safe-moves }.
error-replies-fail = { $move } erlaubt { $key }, wonach { $count } der { $legal } Antworten Material verlieren, etwa { $example } durch die Kombination { $shot }; { $better } lässt { part-safe-moves } übrig.

error-other = { $move } { $effect ->
    [harder-win] erschwert den Gewinn
    [win-slips] lässt eine Gewinnstellung entgleiten
    [win-lost] verschenkt den Gewinn
    [less-advantage] gibt einen Teil des Vorteils auf
    [advantage-lost] verschenkt den Vorteil
    [turnaround] überlässt { part-opponent } den Vorteil
    [ground] gibt Boden preis
    [worse] bringt { part-mover } in Nachteil
    [losing] bringt { part-mover } in eine Verluststellung
   *[still-worse] verschlechtert eine schwierige Stellung
}; { $better } { $merit ->
    [stronger] ist stärker
    [level] hält das Gleichgewicht
   *[resists] leistet mehr Widerstand
}.

## The review's page

review-title = Partieanalysen
review-numbered-game = Partie { $number }
review-numbered-position = Stellung { $number }
review-round = Runde { $round }
review-method = { $program }, { $effort ->
    [quick] in schneller Analyse
    [normal] in normaler Analyse
    [deep] in tiefer Analyse
   *[fixed] mit { $limits } je Stellung
}
review-method-with = mit { $program }
review-method-nodes = { $digits } { $count ->
   *[other] Knoten
}
review-method-depth = Tiefe { $depth }
review-method-lines = { $count } Varianten
review-method-draw = remis nach { $count } Damenzügen
review-footer = Analysiert von { $method }. Bewertungen gelten in Steinen, für Weiß. ?! Ungenauigkeit, ? Fehler, ?? Patzer.
review-keys = Tasten: ← → Zug um Zug, Pos1, Ende, E nächster Fehler, B bessere Variante, Esc zurück zur Partie, F Brett drehen.
review-left-book = verließ die Theorie mit { $move }
review-all-book = durchweg Theorie
review-index = Übersicht
review-place = { $number } von { $total }
review-previous = Vorige
review-next = Nächste
review-print = Drucken
review-print-reviews = { $count ->
    [one] { $count } Analyse
   *[other] { $count } Analysen
} drucken
review-player-count = { $count } Spieler
review-player = Spieler
review-players = Spieler
review-players-games = Die Partien dieses Spielers zeigen
review-variant = Regeln
review-game = Partie
review-games = Partien
review-positions = Stellungen
review-results = Sieg / Remis / Niederlage
review-result = Ergebnis
review-moves = Züge
review-accuracy = Genauigkeit
review-sides-accuracy = Genauigkeit von { part-mover }
review-errors = Fehler
review-errors-opening = Fehler in der Eröffnung
review-errors-middlegame = Fehler im Mittelspiel
review-errors-endgame = Fehler im Endspiel
review-missed-shots = Verpasste Kombinationen
review-course = Verlauf
review-phase = Phase
review-filter = Partien filtern
review-filter-by = Spieler oder Turnier
review-count-inaccuracy = { $count ->
    [one] Ungenauigkeit
   *[other] Ungenauigkeiten
}
review-count-mistake = { $count ->
   *[other] Fehler
}
review-count-blunder = { $count ->
   *[other] Patzer
}
review-count-shot = { $count ->
    [one] verpasste Kombination
   *[other] verpasste Kombinationen
}
review-move-number = Zug { $number }
review-the-players = Die Spieler
review-turning-points = Wendepunkte
review-legend = Jedes Diagramm zeigt die Stellung vor dem Fehler. Der hohle Pfeil ist der gespielte Zug, der volle der bessere. Der Text spricht von den umrahmten Feldern.
review-no-errors = Das Programm hat in dieser Partie keinen Fehler gefunden.
review-position-before = Die Stellung vor { $move }
review-show-on-board = Auf dem Brett zeigen
review-graph = Das erwartete Ergebnis nach jedem Zug
review-allows = Es folgt
review-better = Besser
review-labelled = { $label }:
review-or = Oder
review-best-from-here = Beste Fortsetzung
review-book = Theorie
review-forced = erzwungen
review-no-moves = Es wurden keine Züge notiert
review-score = In Steinen, für Weiß
review-first-position = Erste Stellung
review-previous-move = Voriger Zug
review-next-move = Nächster Zug
review-last-position = Schlussstellung
review-error = Fehler
review-next-error = Nächster Fehler
review-turn-board = Brett drehen
review-back-to-game = Zurück zur Partie
review-try-as = Versuch es selbst als
review-played-here = { $player } spielte hier { $move }.
review-find-better = Finde einen besseren Zug
review-better-is = Der bessere Zug ist { $move }
review-yes = Ja, { $move }
review-not = Nicht { $move }
review-same-move = Das ist der Partiezug. Versuch es noch einmal.
review-not-best = Das Programm hat einen besseren Zug. Versuch es noch einmal.
review-also-good = Auch gut: { $moves }.
review-finish = Fertig
review-last-one = Das war der letzte
review-found = Du hast { $found } von { $total } im ersten Versuch gefunden.
review-back = Zurück zur Analyse

## A board on a page

page-board = Das Brett
page-position = Die Stellung
page-needs-scripts = Diese Seite zeichnet ihre Bretter mit JavaScript. Wenn du sie in einer Vorschau siehst, öffne sie in einem Browser.
page-how-to-move = Tippe auf einen Stein und dann auf sein Zielfeld.
page-which-capture = Welcher Schlag?
page-show-answer = Lösung zeigen

## Puzzles

task-material = { part-mover } zieht und gewinnt Material
task-win = { part-mover } zieht und gewinnt
task-breakthrough = { part-mover } zieht und bricht zur Dame durch
task-draw = { part-mover } zieht und rettet die Partie
task-avoid = { part-mover } zieht und vermeidet einen Fehler
task-hold = { part-mover } zieht und hält { part-moves } lang remis

origin-played = Gespielt in { $game }
origin-missed = Verpasst in { $game }
origin-arose = Aus { $game }
origin-possible = Wäre möglich gewesen in { $game }

game-error = In der Partie geschah { $move }. Dieser Zug { $reason }{ $replies ->
    [none] {""}
   *[other] : { $replies }
}.
also-right = Auch richtig: { $moves }
as-good = { $move } ist auch gut und kostet dich nichts. Finde nun den Zug der Aufgabe.
wastes-time = { $move } verdirbt nichts, aber dieselbe Stellung kehrt wieder. Finde den Zug, der weiterführt.
wrong-loses-pieces = { $move } verliert { $count ->
    [one] eine Figur
   *[other] { $count } Figuren
} durch { $replies }.
wrong-loses-game = { $move } verliert die Partie{ $replies ->
    [none] {""}
   *[other] {" "}nach { $replies }
}.
wrong-does-not-hold = { $move } hält nicht: { part-after } { part-standing }.
wrong-is-an-error = { $move } ist ein Fehler: { part-after } { part-standing }.
wrong-lets-go = { $move } lässt die Chance aus: { part-after } { part-standing }.
part-after = { $replies ->
    [none] nun
   *[other] nach { $replies }
}
part-standing = { $standing ->
    [losing] stehst du auf Verlust
    [worse] stehst du schlechter
    [level] steht es nur gleich
   *[better] stehst du besser, aber es war mehr möglich
}

## The worksheet

sheet-title = Dameaufgaben
sheet-name = Name
sheet-page = Seite { $number } von { $total }
sheet-answers = Lösungen
sheet-answers-page = Lösungen, Seite { $number } von { $total }

## The page to solve on

solve-puzzles = Aufgaben
solve-puzzle = Aufgabe { $number }
solve-your-move = Du bist am Zug
solve-type = Oder tippe einen Zug, etwa { $example }
solve-no-such-move = „{ $text }“ ist hier kein erlaubter Zug.
solve-hint = Tipp
solve-hint-piece = Ziehe den Stein auf { $square }.
solve-hint-move = Spiele { $move }.
solve-cannot-move = Dieser Stein kann nicht ziehen
solve-try-another = Er hat kein freies Feld.
solve-own-pieces = Du hast { part-mover }. Tippe auf einen deiner Steine.
solve-right = { $move } ist richtig
solve-carry-on = { part-opponent } spielt { $reply }. Weiter so.
solve-wrong = { $move } ist es nicht
solve-good-too = { $move } ist kein Fehler
solve-try-again = Neuer Versuch
solve-look-again = Suche etwas Besseres.
solve-finished-solved = Gelöst!
solve-finished-helped = Gelöst, mit etwas Hilfe
solve-finished-shown = Die Lösung
solve-outcome-solved = auf Anhieb gelöst
solve-outcome-helped = mit Hilfe gelöst
solve-outcome-shown = aufgegeben
solve-once-more = Noch einmal
solve-next = Nächste Aufgabe
solve-start-again = Von vorn beginnen
solve-forget = Die Ergebnisse dieser Aufgaben löschen?
solve-all-done = Fertig
solve-score = { $solved } von { $count ->
    [one] { $count } Aufgabe
   *[other] { $count } Aufgaben
} auf Anhieb gelöst.
solve-play-again = Tippe auf eine Nummer, um die Aufgabe noch einmal zu spielen.
solve-your-name = Dein Name
solve-result = Dein Ergebnis
solve-need-name = Gib deinen Namen ein, damit dein Trainer weiß, von wem das Ergebnis ist.
solve-send = Schicke die Datei an deinen Trainer, oder füge den Code in eine Nachricht ein.
solve-download = Datei speichern
solve-copy = Code kopieren
solve-copied = Kopiert
solve-code = Der Code

## The trainer

train-puzzle = Aufgabe { $number }{ $occasion ->
    [review] : Wiederholung
    [practice] : Übung
   *[new] {""}
}
train-ending = Endspiel { $number }
train-rating = { $variant }, Wertung { $rating }
train-endings = { $variant }, Endspiele
train-progress = { $solved } von { $total } gelöst
train-right = Richtig. Weiter.
train-right-forced = Richtig. Spiele nun den einzigen Zug; die Eingabetaste genügt.
train-solved = Gelöst.
train-solved-hinted = Gelöst, mit einem Tipp.
train-solved-failed = Das ist die Lösung. Diesmal zählt die Aufgabe als verfehlt.
train-hint = Tipp: { $advice }.
train-hint-piece = Tipp: Ziehe den Stein auf { $square }.
train-hint-more = Ein weiterer Tipp zeigt den Zug.
train-hint-move = Spiele { $move }.
train-solution = Die Lösung: { $moves }.
train-rated = Wertung { $rating } ({ $change }).
train-comes-back = Sie kommt { $when } wieder.
train-next-review = Die nächste Wiederholung ist { $when } fällig.
train-difficulty = Schwierigkeit { $description }.
train-ran-out = Keine Aufgabe ist neu oder fällig. --again wiederholt sie; `damier puzzles generate` erzeugt neue.
train-rules-set-aside = Der schnellste Gewinn dauert länger, als die Remisregeln erlauben; sie gelten daher nicht.
train-quickest-win = Der schnellste Gewinn dauert { part-moves }.
train-best-move = Der beste Zug. Noch { part-moves }.
train-slower-win = Immer noch gewonnen, aber es ging schneller. Noch { part-moves }.
train-still-drawn = Immer noch remis. Noch { part-moves }.
train-won = Gewonnen.
train-held = Du hast das Remis gehalten.
train-slipped = { $move } vergibt { $goal ->
    [win] den Gewinn
   *[draw] das Remis
}: { part-after } ist die Partie { $left ->
    [draw] remis
   *[loss] verloren
}.
train-too-slow = Der Gewinn ist vergeben. Die Partie ist remis: { $rule }.
train-press-enter = Drücke die Eingabetaste für „{ $action }“.
train-type-one-of = Tippe einen Zug: { $moves }.
train-not-played = Nicht gespielt: { $rule }. Versuch es noch einmal.
train-may-not-move = Dieser Stein darf nicht ziehen: { $rule }.
train-cannot-move = Dieser Stein kann nicht ziehen.
train-click-end = Klicke auf das Feld, auf dem der Schlag endet.
train-click-victim = Es gibt mehrere Wege. Klicke auf einen markierten Stein, den du schlagen willst.

when-now = jetzt
when-minutes = in { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
when-hours = in { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
when-days = in { $count ->
    [one] { $count } Tag
   *[other] { $count } Tagen
}

advice-sacrifice = Zwinge den Gegner zum Schlagen
advice-two-for-one = Gib einen Stein und schlage zwei
advice-three-for-two = Gib zwei Steine und schlage drei
advice-majority-rule = Der Gegner muss die meisten Steine schlagen
advice-free-tempo = Solange der Gegner schlagen muss, hast du ein freies Tempo
advice-breakthrough = Ein Opfer öffnet den Weg zur Grundlinie
advice-king-shot = Nach einem Opfer schlägst du bis zur Grundlinie durch
advice-king-trap = Eine Dame lässt sich fangen
advice-quiet-move = Einer deiner Züge schlägt nichts und opfert nichts
advice-blockade = Lass dem Gegner keinen Zug
advice-zugzwang = Lass dem Gegner nur schlechte Züge
advice-save = Die Stellung lässt sich halten
advice-endgame = Zähle die Züge bis zur Grundlinie
advice-coup-turc = Ein geschlagener Stein bleibt zunächst stehen und kann eine Dame aufhalten
advice-coup-de-la-bombe = Dein Stein kann anhalten und einen Zug später weiterschlagen
advice-coup-royal = Das ist der Coup Royal
advice-in-and-out = Gib dem Gegner eine Dame, und zwinge sie dann zum Schlagen
advice-breeches = Ziehe zwischen zwei Steine

## The terminal

screen-move = Klicke oder tippe deinen Zug:
screen-too-small = Dieses Fenster ist zu klein. Vergrößere es, oder drücke Strg-C und nimm --plain.
screen-plays = { part-mover } spielt { $move }.
screen-keys = Tippe einen Zug, oder: { $keys }.
screen-your-move = Dein Zug mit { part-mover }?
screen-enter = Enter

button-hint = Tipp
button-solution = Lösung
button-retry = nochmal
button-next = weiter
button-quit = Ende
button-back = zurück
button-forward = vor
button-edit = aufbauen
button-save = speichern
button-help = Hilfe
button-take-back = zurück
button-resign = aufgeben
button-review = Analyse
button-turn = am Zug
button-clear = leeren
button-done = fertig
button-cancel = abbrechen

## `study` and `play`

study-title = Analysebrett
study-in-variation = In einer Variante
study-continues = Weiter: { $moves }
study-depth = Programm, Tiefe { $depth }
study-tables = Endspieltabellen
study-wins-in = { part-mover } gewinnt { part-in-moves }
study-archive = Archiv: Partien, Weiß gewinnt / remis / Schwarz gewinnt
study-not-in-archive = Keine Partie des Archivs geht hier weiter.
study-at-start = Das ist die erste Stellung.
study-at-end = Die Variante endet hier. Spiele einen Zug, um weiterzugehen.
study-no-more-errors = Kein späterer Zug ist als Fehler markiert.
study-deleted = Die Variante ist gelöscht.
study-nothing-to-delete = Nur Züge einer Variante oder neue Züge lassen sich löschen.
study-bad-position = Das ist keine Stellung: { $cause }.
study-help =
    < > ein Zug; << >> Anfang und Ende; g 12 geht zu Zug 12
    b spielt den besten Zug; t rechnet länger
    main verlässt die Variante; delete löscht sie
    c TEXT fügt einen Kommentar an; f dreht das Brett
    e baut eine Stellung auf; fen FEN lädt eine
    s DATEI speichert als PDN; n geht zum nächsten Fehler
setup-title = Eine Stellung aufbauen
setup-help =
    Klicke mehrmals auf ein Feld, um seine Figur zu ändern.
    Oder tippe w (weiß), b (schwarz), W oder B (Damen) oder x (leer), und dann Felder.
setup-not-a-square = „{ $text }“ ist kein Feld dieses Bretts.

play-title = Du hast { part-mover }, gegen Stufe { $level }
play-hint-piece = Tipp: Ziehe den Stein auf { $square }. Ein weiterer Tipp zeigt den Zug.
play-hint-move = Tipp: { $move }.
play-taken-back = { $move } ist zurückgenommen.
play-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
play-won = Du hast gewonnen.
play-lost = Du hast verloren.
play-resigned = Du hast aufgegeben.
play-drawn = Die Partie ist remis: { $rule }.
play-is-over = Die Partie ist zu Ende. Du kannst einen Zug zurücknehmen, speichern oder analysieren.
play-reviewing = Die Partie wird analysiert…
play-first-error = Das ist dein erster Fehler. Tippe n für den nächsten markierten Zug.
play-accuracy = Deine Genauigkeit: { $accuracy } %.
play-no-errors = Das Programm hat in deinen Zügen keinen Fehler gefunden.

board-saved = Gespeichert in { $file }.
board-not-saved = Nicht gespeichert: { $cause }.
board-file-exists = { $file } gibt es schon. Tippe s und einen anderen Namen.
board-unsaved = Deine Züge sind nicht gespeichert. Tippe s zum Speichern, oder noch einmal q zum Beenden.

## A player's report

report-title = { $player }: Stärken, Fehler und Übungsziele
report-results = { games }: { $wins } gewonnen, { $draws } remis, { $losses } verloren.
report-left-out = Nicht mitgezählt: { games } nach anderen Regeln.
report-too-few = Bei nur { games } lässt sich Gewohnheit nicht von Zufall unterscheiden. Nimm das Folgende als Beispiele; { $enough } Partien sind ein Anfang.
report-accuracy-over-time = Genauigkeit im Lauf der Zeit
report-accuracy = Die Genauigkeit liegt über alle Partien bei { $accuracy } %. 100 % ist eine Partie, in der nichts verschenkt wird.
report-trend = { $trend ->
    [rising] Sie ist gestiegen, von { $earlier } % in der ersten Hälfte der Partien auf { $later } % in der zweiten.
    [falling] Sie ist gefallen, von { $earlier } % in der ersten Hälfte der Partien auf { $later } % in der zweiten.
    [level] Sie lag in der ersten Hälfte der Partien bei { $earlier } % und in der zweiten bei { $later } %, was Zufall sein kann.
   *[unknown] Es sind zu wenige Partien, um zu sagen, ob sie sich ändert.
}
report-by-phase = Nach Phasen
report-too-few-moves = zu wenige Züge
report-openings = Eröffnungen
report-colour = Farbe
report-score = Punkte
report-few-openings = Keine Eröffnung wurde so oft gespielt, dass ihr Ergebnis viel aussagt.
report-no-openings = Keine Partie beginnt in der Grundstellung.
report-causes = Wiederkehrende Fehler
report-cause = { $reason }: { $count }-mal
report-causes-legend = Jedes Diagramm zeigt die Stellung vor dem teuersten dieser Fehler, mit dem gespielten Zug.
report-no-causes = Keine Fehlerursache kommt mehr als einmal vor.
report-endings = Verschenkte Endspiele
report-ending = { $standing ->
    [won] Ein gewonnenes Endspiel
   *[drawn] Ein Remisendspiel
} { $result ->
    [draw] endete nach { $move } remis
   *[loss] ging nach { $move } verloren
}
report-more = Und { $count } mehr.
report-no-endings = Kein gewonnenes Endspiel und kein Remisendspiel wurde verschenkt.
report-next = Was als Nächstes zu üben ist
report-practise-defence = Prüfe vor jedem Zug, welche Schläge der Gegner erzwingen kann. Löse Kombinationen auch aus seiner Sicht.
report-practise-shots = Löse Kombinationen: Die Chance war in deinen Partien da, und du hast sie ausgelassen.
report-practise-captures = Wenn du die Wahl zwischen Schlägen hast, rechne jeden bis zum letzten Rückschlag durch.
report-practise-breakthroughs = Übe Durchbrüche, und zähle auf beiden Flügeln die Züge bis zur Grundlinie.
report-practise-mobility = Zähle die sicheren Züge beider Seiten, bevor sich die Stellung schließt.
report-practise-endings = Spiele Endspiele gegen die Tabellen aus.
report-practise-opening = Sieh dir die Eröffnung { $opening } an, in der du { $score } % holst.
report-practise-phase = Widme deiner schwächsten Phase mehr Zeit: { $phase }.
report-practise-mistakes = Spiele die Stellungen deiner eigenen Fehler noch einmal.
report-practise-nothing = Das Programm hat keinen Fehler zum Üben gefunden. Suche stärkere Gegner.

found-title = Gefundene Partien
found-place = { $file }, Partie { $number }
found-first = Anfangsstellung
found-back = Voriger Zug
found-match = Die Fundstelle
found-forward = Nächster Zug
found-last = Schlussstellung
found-more = Mehr anzeigen
