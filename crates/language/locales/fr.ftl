### French, model-made. en.ftl explains the messages and their variables.

## Names

side-white = Blancs
side-black = Noirs
side-to-move = Trait aux { part-side }
side-wins = Les { part-side } gagnent
drawn = Nulle
drawn-by-rule = Nulle par la règle des { $count } coups
or = ou
games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
part-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
part-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
part-other-side = { $side ->
    [white] Noirs
   *[black] Blancs
}

variant-international = Dames internationales
variant-english = Dames anglaises
variant-russian = Dames russes
variant-brazilian = Dames brésiliennes
variant-german = Dames allemandes
variant-pool = Pool checkers
variant-czech = Dames tchèques
variant-italian = Dames italiennes
variant-spanish = Dames espagnoles
variant-frisian = Dames frisonnes

phase-opening = Début
phase-middlegame = Milieu de partie
phase-endgame = Fin de partie

judgement-inaccuracy = imprécision
judgement-mistake = faute
judgement-blunder = gaffe
judged = { $judgement } : { $sentence }

level-easy = facile
level-medium = moyen
level-hard = difficile

theme-sacrifice = sacrifice
theme-two-for-one = deux pour un
theme-three-for-two = trois pour deux
theme-majority-rule = prise majoritaire
theme-free-tempo = temps de repos
theme-breakthrough = passage à dame
theme-king-shot = coup de dame
theme-king-trap = prise de la dame
theme-quiet-move = coup tranquille
theme-blockade = blocage
theme-zugzwang = zugzwang
theme-save = sauvetage
theme-endgame = fin de partie
theme-coup-turc = coup turc
theme-coup-de-la-bombe = coup de la bombe
theme-coup-royal = coup royal
theme-in-and-out = envoi à dame
theme-breeches = lunette

## What an error does

reason-changes-result = gâche un résultat acquis
reason-loses-material = perd du matériel
reason-allows-shot = livre une combinaison
reason-loses-king = perd une dame
reason-allows-breakthrough = livre un passage à dame
reason-misses-material = manque un gain de matériel
reason-misses-shot = manque une combinaison
reason-misses-king = manque la prise d’une dame
reason-misses-breakthrough = manque un passage à dame
reason-wrong-capture = prend du mauvais côté
reason-weak-outpost = laisse un pion avancé mal défendu
reason-out-of-moves = mène au manque de temps
reason-loses-opposition = perd l’opposition
reason-lock = permet un enchaînement
reason-few-safe-moves = laisse trop peu de coups jouables
reason-replies-fail = permet un coup aux menaces multiples
reason-forced-loss = perd de force
reason-misses-win = manque un gain forcé
reason-other = dégrade la position

## Rules

illegal-unreadable = « { $text } » n’est pas un coup sur ce damier
illegal-ambiguous = le coup est ambigu : { $moves }
illegal-no-piece = il n’y a pas de pièce en { $square }
illegal-opponents-piece = la pièce en { $square } est à l’adversaire
illegal-capture-compulsory = la prise est obligatoire : { $moves }
illegal-more-pieces = la prise majoritaire est obligatoire : { $moves }
illegal-more-kings = { $moves } prend plus de dames
illegal-king-earlier = { $moves } prend une dame plus tôt
illegal-more-value = { $moves } prend des pièces de plus grande valeur
illegal-king-first = la dame doit prendre avant le pion : { $moves }
illegal-must-go-on = la rafle doit continuer : { $moves }
illegal-wrong-route = la rafle ne peut pas suivre ce trajet : { $moves }
illegal-occupied = la case { $square } est occupée
illegal-man-backwards = un pion ne recule pas
illegal-man-takes-backwards = un pion ne prend pas en arrière
illegal-man-takes-king = un pion ne peut pas prendre une dame
illegal-man-too-far = un pion avance d’une seule case, en diagonale
illegal-king-too-far = une dame se déplace d’une seule case
illegal-blocked = la pièce en { $square } barre le passage
illegal-not-diagonal = { $from } et { $to } ne sont pas sur une même diagonale
illegal-king-must-rest = cette dame a joué trois fois de suite, et une autre pièce doit jouer d’abord
illegal-other = les règles ne permettent pas ce coup

draw-repetition = la même position s’est présentée trois fois
draw-king-moves = seules des dames ont joué, sans prise, pendant { part-moves }
draw-ending = cette fin de partie doit être gagnée en { part-moves }

## Why a move is an error

part-count = { $count ->
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
   *[other] { $count }
}
part-material = { $kind ->
    [men] { $count ->
        [1] un pion
       *[other] { part-count } pions
    }
   *[pieces] { $count ->
        [1] une pièce
       *[other] { part-count } pièces
    }
}
part-later = { $moves ->
    [1] un coup
   *[other] { $moves } coups
} plus tard
part-safe-moves = { $other ->
    [one] { $other } coup jouable
   *[other] { $other } coups jouables
}
part-keeps-material = { $other ->
    [0] { $better } ne perd rien
   *[other] { $better } n’en perd que { $other }
}
part-wins-less = { $other ->
    [0] {""}
   *[other]  ; { $move } n’en gagne que { $other }
}

error-changes-result = { $move } transforme { $before ->
    [win] { $after ->
        [draw] un gain en nulle ; { $better } gagne
       *[loss] un gain en défaite ; { $better } gagne
    }
   *[draw] une nulle en défaite ; { $better } tient la nulle
}.
error-forced-loss = { $move } perd de force après { $reply } ; { $better } résiste plus longtemps.
error-misses-win = { $move } manque { $better }, qui gagne de force.

error-drops-material = { $move } perd { part-material } par { $capture } ; { part-keeps-material }.
error-allows-shot = { $move } livre la combinaison { $key }, et les { part-other-side } gagnent { part-material } par { $capture } ; { part-keeps-material }.
error-allows-later-shot = { $move } permet { $reply } puis, { part-later }, la combinaison { $key }, qui gagne { part-material } par { $capture } ; { part-keeps-material }.
error-allows-attack = { $move } permet l’attaque { $key }, et les { part-other-side } gagnent { part-material } par { $capture } ; { part-keeps-material }.
error-allows-later-attack = { $move } permet { $reply } puis, { part-later }, l’attaque { $key }, qui gagne { part-material } par { $capture } ; { part-keeps-material }.
error-loses-material = { $move } permet { $reply }, et { part-later } les { part-other-side } gagnent { part-material } par { $capture } ; { part-keeps-material }.
error-must-give-material = { $move } coûte { part-material } : après { $reply }, les { part-side } n’ont rien de mieux que le sacrifice { $key } { part-later } ; { part-keeps-material }.
error-weak-outpost = { $move } laisse le pion avancé en { $square } mal défendu : les { part-other-side } l’attaquent par { $first } puis par { $key }, et gagnent { part-material } ; { part-keeps-material }.

error-misses-shot = { $move } manque la combinaison { $better }, qui gagne { part-material } par { $capture }{ part-wins-less }.
error-misses-later-shot = { $move } manque { $better }, qui mène à la combinaison { $key } { part-later } et gagne { part-material }{ part-wins-less }.
error-misses-material = { $move } manque { $better }, qui gagne { part-material } par { $capture } { part-later }{ part-wins-less }.
error-misses-recovery = { $move } manque { $better }, qui regagne { part-material } par { $capture } { part-later }{ part-wins-less }.
error-wrong-capture = { $move } est la mauvaise prise : { $better } laisse aux { part-side } { part-material } de plus.

error-loses-king = { $move } laisse les { part-other-side } prendre la dame en { $square } : { $reply } mène à { $capture } { part-later } ; { $better } ne perd pas de dame.
error-drops-king = { $move } perd la dame en { $square } par { $capture } ; { $better } ne perd pas de dame.
error-misses-king = { $move } manque { $better }, qui prend la dame en { $square } par { $capture } { part-later }.
error-allows-breakthrough = { $move } laisse passer le pion { $square } : après { $reply }, { part-later }, il va à dame en { $target } ; { $better } ne permet aucune dame dans ce délai.
error-misses-breakthrough = { $move } manque { $better }, après quoi, { part-later }, le pion { $square } va à dame en { $target }.
error-misses-crowning = { $move } manque { $better }, qui va à dame.

error-out-of-moves = { $move } laisse les { part-side } à court de temps : { part-later }, après { $key }, { $safe ->
    [none] il n’y a plus aucun coup
   *[unsafe] chaque coup perd du matériel
} ; { $better } garde un temps de réserve.
error-loses-opposition = { $move } perd l’opposition : { part-later }, après { $key }, { $safe ->
    [none] les { part-side } ne peuvent plus jouer
   *[unsafe] chaque coup perd du matériel
} ; { $better } prend l’opposition.
error-lock = { $move } laisse enchaîner les pions { $squares } et { $square } : après { $key }, aucun ne peut jouer sans perte pendant { part-count } coups ; { $better } en laisse davantage libres.
error-few-safe-moves = { $move } laisse les { part-side } à l’étroit : { part-later }, après { $key }, { $count ->
    [1] un seul coup est jouable
   *[other] seuls { part-count } coups sont jouables
} ; { $better } garde { part-safe-moves }.
error-replies-fail = { $move } permet { $key }, après quoi { $count } des { $legal } réponses perdent du matériel, comme { $example } sur la combinaison { $shot } ; { $better } laisse { part-safe-moves }.

error-other = { $move } { $effect ->
    [harder-win] rend le gain plus difficile
    [win-slips] laisse échapper une position gagnante
    [win-lost] gâche le gain
    [less-advantage] cède une partie de l’avantage
    [advantage-lost] perd l’avantage
    [turnaround] donne l’avantage aux { part-other-side }
    [ground] cède du terrain
    [worse] laisse les { part-side } moins bien
    [losing] laisse les { part-side } en position perdante
   *[still-worse] aggrave une position difficile
} ; { $better } { $merit ->
    [stronger] est plus fort
    [level] maintient l’équilibre
   *[resists] résiste mieux
}.

## The review's page

review-title = Analyses de parties
review-numbered-game = Partie { $number }
review-numbered-position = Position { $number }
review-round = ronde { $round }
review-method = { $program }, { $effort ->
    [quick] en analyse rapide
    [normal] en analyse normale
    [deep] en analyse approfondie
   *[fixed] avec { $limits } par position
}
review-method-with = avec { $program }
review-method-nodes = { $digits } { $count ->
    [one] nœud
   *[other] nœuds
}
review-method-depth = une profondeur de { $depth }
review-method-lines = { $count } variantes
review-method-draw = nulle après { $count } coups de dames
review-footer = Analysé par { $method }. Les évaluations sont en pions, pour les Blancs. ?! imprécision, ? faute, ?? gaffe.
review-keys = Touches : ← → avancer et reculer, Début, Fin, E erreur suivante, B meilleure variante, Échap retour à la partie, F tourner le damier.
review-left-book = sortie de la théorie par { $move }
review-all-book = toujours dans la théorie
review-index = Sommaire
review-place = { $number } sur { $total }
review-previous = Précédente
review-next = Suivante
review-print = Imprimer
review-print-reviews = Imprimer { $count ->
    [one] { $count } analyse
   *[other] { $count } analyses
}
review-player-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
review-player = Joueur
review-players = Joueurs
review-players-games = Voir les parties de ce joueur
review-variant = Règles
review-game = Partie
review-games = Parties
review-positions = Positions
review-results = Gains / nulles / défaites
review-result = Résultat
review-moves = Coups
review-accuracy = Précision
review-sides-accuracy = Précision des { part-side }
review-errors = Erreurs
review-errors-opening = Erreurs en début
review-errors-middlegame = Erreurs en milieu
review-errors-endgame = Erreurs en fin
review-missed-shots = Combinaisons manquées
review-course = Déroulement
review-phase = Phase
review-filter = Filtrer les parties
review-filter-by = Joueur ou tournoi
review-count-inaccuracy = { $count ->
    [one] imprécision
   *[other] imprécisions
}
review-count-mistake = { $count ->
    [one] faute
   *[other] fautes
}
review-count-blunder = { $count ->
    [one] gaffe
   *[other] gaffes
}
review-count-shot = { $count ->
    [one] combinaison manquée
   *[other] combinaisons manquées
}
review-move-number = coup { $number }
review-the-players = Les joueurs
review-turning-points = Moments clés
review-legend = Chaque diagramme montre la position avant l’erreur. La flèche creuse est le coup joué, la flèche pleine le meilleur coup. Le texte parle des cases encadrées.
review-no-errors = Le moteur n’a trouvé aucune erreur dans cette partie.
review-position-before = La position avant { $move }
review-show-on-board = Montrer sur le damier
review-graph = Le résultat attendu après chaque coup
review-allows = Cela permet
review-better = Mieux
review-labelled = { $label } :
review-or = Ou
review-best-from-here = Meilleure suite
review-book = théorie
review-forced = forcé
review-no-moves = Aucun coup n’a été noté
review-score = En pions, pour les Blancs
review-first-position = Première position
review-previous-move = Coup précédent
review-next-move = Coup suivant
review-last-position = Dernière position
review-error = Erreur
review-next-error = Erreur suivante
review-turn-board = Tourner le damier
review-back-to-game = Retour à la partie
review-try-as = À vous de jouer, à la place de
review-played-here = { $player } a joué ici { $move }.
review-find-better = Trouvez un meilleur coup
review-better-is = Le meilleur coup est { $move }
review-yes = Oui, { $move }
review-not = Pas { $move }
review-same-move = C’est le coup de la partie. Réessayez.
review-not-best = Le moteur a un meilleur coup. Réessayez.
review-also-good = Bon aussi : { $moves }.
review-finish = Terminer
review-last-one = C’était la dernière
review-found = Trouvés au premier essai : { $found } sur { $total }.
review-back = Retour à l’analyse

## A board on a page

page-board = Le damier
page-position = La position
page-needs-scripts = Cette page dessine ses damiers avec JavaScript. Si vous la voyez dans un aperçu, ouvrez-la dans un navigateur.
page-how-to-move = Touchez une pièce, puis sa case d’arrivée.
page-which-capture = Quelle prise ?
page-show-answer = Voir la solution

## Puzzles

task-material = Les { part-side } jouent et gagnent du matériel
task-win = Les { part-side } jouent et gagnent
task-breakthrough = Les { part-side } jouent et passent à dame
task-draw = Les { part-side } jouent et sauvent la partie
task-avoid = Les { part-side } jouent et évitent la faute
task-hold = Les { part-side } jouent et tiennent la nulle pendant { part-moves }

origin-played = Joué dans { $game }
origin-missed = Manqué dans { $game }
origin-arose = Tiré de { $game }
origin-possible = Aurait pu se présenter dans { $game }

game-error = Dans la partie, on a joué { $move }. Ce coup { $reason }{ $replies ->
    [none] {""}
   *[other]  : { $replies }
}.
also-right = Juste aussi : { $moves }
as-good = { $move } est bon aussi, et ne vous coûte rien. Trouvez maintenant le coup de l’exercice.
wastes-time = { $move } ne gâche rien, mais la même position revient. Trouvez le coup qui fait progresser.
wrong-loses-pieces = { $move } perd { $count ->
    [one] une pièce
   *[other] { $count } pièces
} par { $replies }.
wrong-loses-game = { $move } perd la partie{ part-after }.
wrong-does-not-hold = { $move } ne tient pas :{ part-after } { part-standing }.
wrong-is-an-error = { $move } est une faute :{ part-after } { part-standing }.
wrong-lets-go = { $move } laisse passer l’occasion :{ part-after } { part-standing }.
part-after = { $replies ->
    [none] {""}
   *[other] {" "}après { $replies }
}
part-standing = { $standing ->
    [losing] votre position est perdante
    [worse] vous êtes moins bien
    [level] la partie est seulement égale
   *[better] vous êtes mieux, mais il y avait plus fort
}

## The worksheet

sheet-title = Exercices de jeu de dames
sheet-name = Nom
sheet-page = Page { $number } sur { $total }
sheet-answers = Solutions
sheet-answers-page = Solutions, page { $number } sur { $total }

## The page to solve on

solve-puzzles = Exercices
solve-puzzle = Exercice { $number }
solve-your-move = À vous de jouer
solve-type = Ou tapez un coup, comme { $example }
solve-no-such-move = « { $text } » n’est pas un coup permis ici.
solve-hint = Indice
solve-hint-piece = Jouez la pièce en { $square }.
solve-hint-move = Jouez { $move }.
solve-cannot-move = Cette pièce ne peut pas jouer
solve-try-another = Elle n’a aucune case libre où aller.
solve-own-pieces = Vous avez les { part-side }. Touchez une de vos pièces.
solve-right = { $move } est juste
solve-carry-on = Les { part-other-side } jouent { $reply }. Continuez.
solve-wrong = Ce n’est pas { $move }
solve-good-too = { $move } n’est pas une faute
solve-try-again = Réessayer
solve-look-again = Cherchez mieux.
solve-finished-solved = Résolu !
solve-finished-helped = Résolu, avec un peu d’aide
solve-finished-shown = La solution
solve-outcome-solved = au premier essai
solve-outcome-helped = avec de l’aide
solve-outcome-shown = sans succès
solve-once-more = Encore une fois
solve-next = Exercice suivant
solve-start-again = Tout recommencer
solve-forget = Effacer les résultats de ces exercices ?
solve-all-done = Terminé
solve-score = Réussite au premier essai : { $solved } sur { $count ->
    [one] { $count } exercice
   *[other] { $count } exercices
}.
solve-play-again = Touchez un numéro pour refaire cet exercice.
solve-your-name = Votre nom
solve-result = Votre résultat
solve-need-name = Tapez votre nom, pour que votre entraîneur sache de qui vient le résultat.
solve-send = Envoyez le fichier à votre entraîneur, ou collez le code dans un message.
solve-download = Enregistrer le fichier
solve-copy = Copier le code
solve-copied = Copié
solve-code = Le code

## The trainer

train-puzzle = Exercice { $number }{ $occasion ->
    [review]  : révision
    [practice]  : entraînement
   *[new] {""}
}
train-ending = Fin de partie { $number }
train-rating = { $variant }, niveau { $rating }
train-endings = { $variant }, fins de partie
train-progress = Réussite : { $solved } sur { $total }
train-right = Juste. Continuez.
train-right-forced = Juste. Jouez maintenant le seul coup ; Entrée le fait.
train-solved = Résolu.
train-solved-hinted = Résolu, avec un indice.
train-solved-failed = C’est la solution. L’exercice compte comme manqué cette fois.
train-hint = Indice : { $advice }.
train-hint-piece = Indice : jouez la pièce en { $square }.
train-hint-more = Un autre indice donne le coup.
train-hint-move = Jouez { $move }.
train-solution = La solution : { $moves }.
train-rated = Niveau { $rating } ({ $change }).
train-comes-back = Il revient { $when }.
train-next-review = La prochaine révision est prévue { $when }.
train-difficulty = Difficulté { $description }.
train-ran-out = Aucun exercice n’est nouveau ni à réviser. --again les reprend ; `damier puzzles generate` en crée d’autres.
train-rules-set-aside = Le gain le plus rapide dépasse les règles de nulle, qui sont donc suspendues.
train-quickest-win = Le gain le plus rapide demande { part-moves }.
train-best-move = Le meilleur coup. Encore { part-moves }.
train-slower-win = Toujours gagnant, mais il y avait plus rapide. Encore { part-moves }.
train-still-drawn = Toujours nulle. Encore { part-moves }.
train-won = Gagné.
train-held = Vous avez tenu la nulle.
train-slipped = { $move } laisse échapper { $goal ->
    [win] le gain
   *[draw] la nulle
} :{ part-after } la partie est { $left ->
    [draw] nulle
   *[loss] perdue
}.
train-too-slow = Le gain s’est échappé. La partie est nulle : { $rule }.
train-press-enter = Appuyez sur Entrée pour « { $action } ».
train-type-one-of = Tapez un coup : { $moves }.
train-not-played = Coup refusé : { $rule }. Réessayez.
train-may-not-move = Cette pièce ne peut pas jouer : { $rule }.
train-cannot-move = Cette pièce ne peut pas jouer.
train-click-end = Cliquez sur la case où finit la rafle.
train-click-victim = Il y a plusieurs rafles. Cliquez sur une pièce marquée que vous voulez prendre.

when-now = maintenant
when-minutes = dans { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
when-hours = dans { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
when-days = dans { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}

advice-sacrifice = forcez l’adversaire à prendre
advice-two-for-one = donnez une pièce et prenez-en deux
advice-three-for-two = donnez deux pièces et prenez-en trois
advice-majority-rule = l’adversaire doit prendre le plus grand nombre de pièces
advice-free-tempo = tant que l’adversaire doit prendre, vous avez un temps de repos
advice-breakthrough = un sacrifice ouvre le passage à dame
advice-king-shot = un sacrifice vous donne une rafle qui va à dame
advice-king-trap = une dame peut être prise
advice-quiet-move = un de vos coups ne prend ni ne donne rien
advice-blockade = privez l’adversaire de tout coup
advice-zugzwang = ne laissez à l’adversaire que de mauvais coups
advice-save = il y a un moyen de tenir
advice-endgame = comptez les temps jusqu’à la dame
advice-coup-turc = une pièce prise reste sur le damier, et peut arrêter une dame
advice-coup-de-la-bombe = votre pièce peut s’arrêter, et reprendre un coup plus tard
advice-coup-royal = c’est le coup royal
advice-in-and-out = envoyez l’adversaire à dame, puis forcez cette dame à prendre
advice-breeches = placez-vous entre deux pièces

## The terminal

screen-move = Cliquez ou tapez votre coup :
screen-too-small = Cette fenêtre est trop petite. Agrandissez-la, ou faites Ctrl-C et utilisez --plain.
screen-plays = Les { part-side } jouent { $move }.
screen-keys = Tapez un coup, ou : { $keys }.
screen-your-move = Votre coup avec les { part-side } ?
screen-enter = Entrée

button-hint = indice
button-solution = solution
button-retry = réessayer
button-next = suivant
button-quit = quitter
button-back = reculer
button-forward = avancer
button-edit = placer
button-save = enregistrer
button-help = aide
button-take-back = reprendre
button-resign = abandon
button-review = analyse
button-turn = trait
button-clear = vider
button-done = valider
button-cancel = annuler

## `study` and `play`

study-title = Damier d’analyse
study-in-variation = Dans une variante
study-continues = Suite : { $moves }
study-depth = Moteur, profondeur { $depth }
study-tables = Tables de finales
study-wins-in = Les { part-side } gagnent en { part-moves }
study-archive = Archives : parties, gains blancs / nulles / gains noirs
study-not-in-archive = Aucune partie des archives ne continue d’ici.
study-at-start = C’est la première position.
study-at-end = La variante s’arrête ici. Jouez un coup pour continuer.
study-no-more-errors = Aucun coup suivant n’est marqué comme une faute.
study-deleted = La variante est supprimée.
study-nothing-to-delete = Seuls les coups d’une variante, ou les nouveaux, peuvent être supprimés.
study-bad-position = Ce n’est pas une position : { $cause }.
study-help =
    < > un coup ; << >> début et fin ; g 12 va au coup 12
    b joue le meilleur coup ; t réfléchit plus longtemps
    main quitte la variante ; delete la supprime
    c TEXTE ajoute un commentaire ; f tourne le damier
    e place une position ; fen FEN en charge une
    s FICHIER enregistre en PDN ; n va à la faute suivante
setup-title = Placer une position
setup-help =
    Cliquez plusieurs fois sur une case pour changer sa pièce.
    Ou tapez w (blanc), b (noir), W ou B (dames) ou x (vide), puis des cases.
setup-not-a-square = « { $text } » n’est pas une case de ce damier.

play-title = Vous avez les { part-side }, contre le niveau { $level }
play-hint-piece = Indice : jouez la pièce en { $square }. Un autre indice donne le coup.
play-hint-move = Indice : { $move }.
play-taken-back = { $move } est repris.
play-nothing-to-take-back = Vous n’avez aucun coup à reprendre.
play-won = Vous avez gagné.
play-lost = Vous avez perdu.
play-resigned = Vous avez abandonné.
play-drawn = La partie est nulle : { $rule }.
play-is-over = La partie est finie. Vous pouvez reprendre un coup, l’enregistrer ou l’analyser.
play-reviewing = Analyse de la partie…
play-first-error = Voici votre première faute. Tapez n pour le prochain coup marqué.
play-accuracy = Votre précision : { $accuracy } %.
play-no-errors = Le moteur n’a trouvé aucune erreur dans vos coups.

board-saved = Enregistré dans { $file }.
board-not-saved = Non enregistré : { $cause }.
board-file-exists = { $file } existe déjà. Tapez s et un autre nom.
board-unsaved = Vos coups ne sont pas enregistrés. Tapez s pour les enregistrer, ou encore q pour quitter.

## A player's report

report-title = { $player } : points forts, erreurs et travail à faire
report-results = { games } : { $wins } { $wins ->
    [one] gagnée
   *[other] gagnées
}, { $draws } { $draws ->
    [one] nulle
   *[other] nulles
}, { $losses } { $losses ->
    [one] perdue
   *[other] perdues
}.
report-left-out = Hors bilan : { games } avec d’autres règles.
report-too-few = Avec { games }, on ne distingue pas une habitude d’un accident. Prenez ce qui suit comme des exemples ; { $enough } parties sont un début.
report-accuracy-over-time = La précision au fil du temps
report-accuracy = La précision est de { $accuracy } % sur l’ensemble des parties. 100 % correspond à une partie où rien n’est cédé.
report-trend = { $trend ->
    [rising] Elle a progressé, de { $earlier } % dans la première moitié des parties à { $later } % dans la seconde.
    [falling] Elle a baissé, de { $earlier } % dans la première moitié des parties à { $later } % dans la seconde.
    [level] Elle était de { $earlier } % dans la première moitié des parties et de { $later } % dans la seconde, ce qui peut être un hasard.
   *[unknown] Il y a trop peu de parties pour dire si elle évolue.
}
report-by-phase = Par phase
report-too-few-moves = trop peu de coups
report-openings = Débuts
report-colour = Couleur
report-score = Score
report-few-openings = Aucun début n’a été joué assez souvent pour que son score soit parlant.
report-no-openings = Aucune partie ne part de la position initiale.
report-causes = Les erreurs qui reviennent
report-cause = { $reason } : { $count } fois
report-causes-legend = Chaque diagramme montre la position avant la plus coûteuse de ces erreurs, avec le coup joué.
report-no-causes = Aucune cause d’erreur ne revient plus d’une fois.
report-endings = Fins de partie gâchées
report-ending = { $standing ->
    [won] Une fin de partie gagnée
   *[drawn] Une fin de partie nulle
} { $result ->
    [draw] a fini par la nulle
   *[loss] a été perdue
} après { $move }
report-more = Et { $count } de plus.
report-no-endings = Aucune fin de partie gagnée ou nulle n’a été gâchée.
report-next = Ce qu’il faut travailler
report-practise-defence = Avant chaque coup, cherchez les prises que l’adversaire peut forcer. Résolvez aussi des combinaisons de son côté.
report-practise-shots = Résolvez des combinaisons : l’occasion était là dans vos parties, et vous l’avez laissée passer.
report-practise-captures = Quand vous avez un choix de prises, calculez chacune jusqu’à la dernière reprise avant de prendre.
report-practise-breakthroughs = Travaillez les passages à dame, et comptez les temps sur les deux ailes.
report-practise-mobility = Comptez les coups jouables qui restent à chaque camp, avant que la position se ferme.
report-practise-endings = Jouez des fins de partie contre les tables.
report-practise-opening = Revoyez le début { $opening }, où vous marquez { $score } %.
report-practise-phase = Consacrez plus de temps à votre phase la plus faible : { $phase }.
report-practise-mistakes = Rejouez les positions de vos propres erreurs.
report-practise-nothing = Le moteur n’a trouvé aucune erreur à travailler. Affrontez des adversaires plus forts.

found-title = Parties trouvées
found-place = { $file }, partie { $number }
found-first = Position de départ
found-back = Coup précédent
found-match = Le passage trouvé
found-forward = Coup suivant
found-last = Position finale
found-more = Afficher la suite
