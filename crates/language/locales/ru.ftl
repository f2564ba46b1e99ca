### Russian, model-made. en.ftl explains the messages and their variables.

## Names

side-white = Белые
side-black = Чёрные
side-to-move = Ход { part-of-mover }
side-wins = { part-subject } выигрывают
drawn = Ничья
drawn-by-rule = Ничья по правилу { $count } ходов
or = или
games = { $count } { $count ->
    [one] партия
    [few] партии
   *[many] партий
}
part-moves = { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
part-subject = { $side ->
    [white] Белые
   *[black] Чёрные
}
part-mover = { $side ->
    [white] белые
   *[black] чёрные
}
part-of-mover = { $side ->
    [white] белых
   *[black] чёрных
}
part-with-mover = { $side ->
    [white] белыми
   *[black] чёрными
}
part-opponent = { $side ->
    [white] чёрные
   *[black] белые
}
part-to-opponent = { $side ->
    [white] чёрным
   *[black] белым
}

variant-international = Международные шашки
variant-english = Английские шашки
variant-russian = Русские шашки
variant-brazilian = Бразильские шашки
variant-german = Немецкие шашки
variant-pool = Пул чекерс
variant-czech = Чешские шашки
variant-italian = Итальянские шашки
variant-spanish = Испанские шашки
variant-frisian = Фризские шашки

phase-opening = Дебют
phase-middlegame = Середина игры
phase-endgame = Окончание

judgement-inaccuracy = неточность
judgement-mistake = ошибка
judgement-blunder = грубая ошибка
judged = { $judgement }: { $sentence }

level-easy = лёгкая
level-medium = средняя
level-hard = трудная

theme-sacrifice = жертва
theme-two-for-one = две за одну
theme-three-for-two = три за две
theme-majority-rule = правило большинства
theme-free-tempo = свободный темп
theme-breakthrough = прорыв
theme-king-shot = удар в дамки
theme-king-trap = ловля дамки
theme-quiet-move = тихий ход
theme-blockade = запирание
theme-zugzwang = цугцванг
theme-save = спасение
theme-endgame = окончание
theme-coup-turc = турецкий удар
theme-coup-de-la-bombe = удар «бомба»
theme-coup-royal = королевский удар
theme-in-and-out = пропуск в дамки
theme-breeches = любки

## What an error does

reason-changes-result = упускает верный результат
reason-loses-material = теряет материал
reason-allows-shot = допускает комбинацию
reason-loses-king = теряет дамку
reason-allows-breakthrough = допускает прорыв
reason-misses-material = упускает выигрыш материала
reason-misses-shot = упускает комбинацию
reason-misses-king = упускает ловлю дамки
reason-misses-breakthrough = упускает прорыв
reason-wrong-capture = бьёт не в ту сторону
reason-weak-outpost = оставляет передовую шашку без защиты
reason-out-of-moves = ведёт к нехватке ходов
reason-loses-opposition = теряет оппозицию
reason-lock = допускает связку
reason-few-safe-moves = оставляет мало безопасных ходов
reason-replies-fail = допускает ход с множеством угроз
reason-forced-loss = форсированно проигрывает
reason-misses-win = упускает форсированный выигрыш
reason-other = ухудшает позицию

## Rules

illegal-unreadable = «{ $text }» — не ход на этой доске
illegal-ambiguous = ход неоднозначен: { $moves }
illegal-no-piece = на поле { $square } нет шашки
illegal-opponents-piece = шашка на поле { $square } принадлежит сопернику
illegal-capture-compulsory = взятие обязательно: { $moves }
illegal-more-pieces = бить нужно большинство: { $moves }
illegal-more-kings = { $moves } бьёт больше дамок
illegal-king-earlier = { $moves } бьёт дамку раньше
illegal-more-value = { $moves } бьёт более ценные шашки
illegal-king-first = бить должна дамка, а не простая: { $moves }
illegal-must-go-on = взятие нужно продолжить: { $moves }
illegal-wrong-route = взятие не может идти этим путём: { $moves }
illegal-occupied = поле { $square } занято
illegal-man-backwards = простая не ходит назад
illegal-man-takes-backwards = простая не бьёт назад
illegal-man-takes-king = простая не бьёт дамку
illegal-man-too-far = простая ходит на одно поле вперёд по диагонали
illegal-king-too-far = дамка ходит только на одно поле
illegal-blocked = путь закрывает шашка на поле { $square }
illegal-not-diagonal = поля { $from } и { $to } не на одной диагонали
illegal-king-must-rest = эта дамка сделала три хода подряд, и сначала должна пойти другая шашка
illegal-other = правила не разрешают этот ход

draw-repetition = одна и та же позиция повторилась три раза
draw-king-moves = { part-moves } подряд ходили только дамки, без взятий
draw-ending = это окончание нужно выиграть за { part-moves }

## Why a move is an error

# In the accusative.
part-material = { $kind ->
    [men] { $count ->
        [1] простую
        [one] { $count } простую
        [few] { $count } простые
       *[many] { $count } простых
    }
   *[pieces] { $count ->
        [1] шашку
        [one] { $count } шашку
        [few] { $count } шашки
       *[many] { $count } шашек
    }
}
part-later = через { $moves ->
    [1] ход
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
part-safe-moves = { $other } { $other ->
    [one] безопасный ход
    [few] безопасных хода
   *[many] безопасных ходов
}
part-keeps-material = { $other ->
    [0] { $better } ничего не теряет
   *[other] { $better } теряет только { $other }
}
part-wins-less = { $other ->
    [0] {""}
   *[other] ; { $move } выигрывает только { $other }
}

error-changes-result = { $move } превращает { $before ->
    [win] { $after ->
        [draw] выигрыш в ничью; { $better } выигрывает
       *[loss] выигрыш в проигрыш; { $better } выигрывает
    }
   *[draw] ничью в проигрыш; { $better } держит ничью
}.
error-forced-loss = { $move } форсированно проигрывает после { $reply }; { $better } упорнее.
error-misses-win = { $move } упускает { $better } с форсированным выигрышем.

error-drops-material = { $move } теряет { part-material } после { $capture }; { part-keeps-material }.
error-allows-shot = { $move } допускает комбинацию { $key }, и { part-opponent } выигрывают { part-material } ударом { $capture }; { part-keeps-material }.
error-allows-later-shot = { $move } допускает { $reply }, а { part-later } — комбинацию { $key }, которая выигрывает { part-material } ударом { $capture }; { part-keeps-material }.
error-allows-attack = { $move } допускает нападение { $key }, и { part-opponent } выигрывают { part-material } взятием { $capture }; { part-keeps-material }.
error-allows-later-attack = { $move } допускает { $reply }, а { part-later } — нападение { $key }, которое выигрывает { part-material } взятием { $capture }; { part-keeps-material }.
error-loses-material = { $move } допускает { $reply }, и { part-later } { part-opponent } выигрывают { part-material } взятием { $capture }; { part-keeps-material }.
error-must-give-material = { $move } теряет { part-material }: после { $reply } у { part-of-mover } { part-later } нет ничего лучше жертвы { $key }; { part-keeps-material }.
error-weak-outpost = { $move } оставляет передовую шашку { $square } без достаточной защиты: { part-opponent } нападают на неё ходом { $first }, затем ходом { $key } и выигрывают { part-material }; { part-keeps-material }.

error-misses-shot = { $move } упускает комбинацию { $better }, которая выигрывает { part-material } ударом { $capture }{ part-wins-less }.
error-misses-later-shot = { $move } упускает ход { $better }, который { part-later } ведёт к комбинации { $key } и выигрывает { part-material }{ part-wins-less }.
error-misses-material = { $move } упускает ход { $better }, который { part-later } выигрывает { part-material } взятием { $capture }{ part-wins-less }.
error-misses-recovery = { $move } упускает ход { $better }, который { part-later } отыгрывает { part-material } взятием { $capture }{ part-wins-less }.
error-wrong-capture = { $move } — неверное взятие: после { $better } { part-mover } имеют на { part-material } больше.

error-loses-king = { $move } позволяет { part-to-opponent } поймать дамку на поле { $square }: { $reply } { part-later } ведёт к { $capture }; { $better } не теряет дамку.
error-drops-king = { $move } теряет дамку на поле { $square } после { $capture }; { $better } не теряет дамку.
error-misses-king = { $move } упускает ход { $better }, который { part-later } ловит дамку на поле { $square } взятием { $capture }.
error-allows-breakthrough = { $move } пропускает простую { $square }: после { $reply } она { part-later } проходит в дамки на поле { $target }; { $better } за это время не пускает в дамки.
error-misses-breakthrough = { $move } упускает ход { $better }, после которого { part-later } простая { $square } проходит в дамки на поле { $target }.
error-misses-crowning = { $move } упускает { $better } с проходом в дамки.

error-out-of-moves = { $move } оставляет { part-of-mover } без ходов: { part-later }, после { $key }, { $safe ->
    [none] ходить нечем
   *[unsafe] любой ход теряет материал
}; { $better } сохраняет запасной темп.
error-loses-opposition = { $move } теряет оппозицию: { part-later }, после { $key }, { $safe ->
    [none] у { part-of-mover } нет хода
   *[unsafe] любой ход теряет материал
}; { $better } занимает оппозицию.
error-lock = { $move } позволяет связать простые { $squares } и { $square }: после { $key } ни у одной из них { part-moves } подряд нет безопасного хода; { $better } оставляет им больше свободы.
error-few-safe-moves = { $move } ведёт к зажиму { part-of-mover }: { part-later }, после { $key }, без потерь можно сделать только { part-moves }; { $better } сохраняет { part-safe-moves }.
error-replies-fail = { $move } допускает { $key }, после чего материал теряется в { $count } из { $legal } ответов, например на { $example } следует комбинация { $shot }; { $better } оставляет { part-safe-moves }.

error-other = { $move } { $effect ->
    [harder-win] затрудняет выигрыш
    [win-slips] выпускает выигранную позицию
    [win-lost] упускает выигрыш
    [less-advantage] отдаёт часть преимущества
    [advantage-lost] упускает преимущество
    [turnaround] отдаёт преимущество { part-to-opponent }
    [ground] уступает в позиции
    [worse] ведёт к худшей позиции { part-of-mover }
    [losing] ведёт к проигранной позиции { part-of-mover }
   *[still-worse] ухудшает и без того трудную позицию
}; { $better } { $merit ->
    [stronger] сильнее
    [level] сохраняет равновесие
   *[resists] упорнее
}.

## The review's page

review-title = Разбор партий
review-numbered-game = Партия { $number }
review-numbered-position = Позиция { $number }
review-round = тур { $round }
review-method = { $program }, { $effort ->
    [quick] быстрый режим
    [normal] обычный режим
    [deep] глубокий режим
   *[fixed] { $limits } на позицию
}
review-method-with = с { $program }
review-method-nodes = { $digits } { $count ->
    [one] узел
    [few] узла
   *[many] узлов
}
review-method-depth = глубина { $depth }
review-method-lines = вариантов: { $count }
review-method-draw = ничья после ходов одними дамками: { $count }
review-footer = Анализ: { $method }. Оценки даны в простых, за белых. ?! неточность, ? ошибка, ?? грубая ошибка.
review-keys = Клавиши: ← → по ходам, Home, End, E следующая ошибка, B лучший вариант, Esc назад к партии, F повернуть доску.
review-left-book = отход от теории: { $move }
review-all-book = вся партия по теории
review-index = Оглавление
review-place = { $number } из { $total }
review-previous = Предыдущая
review-next = Следующая
review-print = Печать
review-print-reviews = Напечатать { $count } { $count ->
    [one] разбор
    [few] разбора
   *[many] разборов
}
review-player-count = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
}
review-player = Игрок
review-players = Игроки
review-players-games = Показать партии этого игрока
review-variant = Правила
review-game = Партия
review-games = Партии
review-positions = Позиции
review-results = Победы / ничьи / поражения
review-result = Результат
review-moves = Ходы
review-accuracy = Точность
review-sides-accuracy = Точность { part-of-mover }
review-errors = Ошибки
review-errors-opening = Ошибки в дебюте
review-errors-middlegame = Ошибки в середине
review-errors-endgame = Ошибки в окончании
review-missed-shots = Упущенные комбинации
review-course = Ход борьбы
review-phase = Стадия
review-filter = Отбор партий
review-filter-by = Игрок или турнир
review-count-inaccuracy = { $count ->
    [one] неточность
    [few] неточности
   *[many] неточностей
}
review-count-mistake = { $count ->
    [one] ошибка
    [few] ошибки
   *[many] ошибок
}
review-count-blunder = { $count ->
    [one] грубая ошибка
    [few] грубые ошибки
   *[many] грубых ошибок
}
review-count-shot = { $count ->
    [one] упущенная комбинация
    [few] упущенные комбинации
   *[many] упущенных комбинаций
}
review-move-number = ход { $number }
review-the-players = Игроки
review-turning-points = Переломные моменты
review-legend = На каждой диаграмме — позиция перед ошибкой. Контурная стрелка — сделанный ход, сплошная — лучший. В тексте говорится о полях в рамке.
review-no-errors = Программа не нашла ошибок в этой партии.
review-position-before = Позиция перед ходом { $move }
review-show-on-board = Показать на доске
review-graph = Ожидаемый результат после каждого хода
review-allows = Следует
review-better = Лучше
review-labelled = { $label }:
review-or = Или
review-best-from-here = Лучшее продолжение
review-book = теория
review-forced = вынужденно
review-no-moves = Ходы не записаны
review-score = В простых, за белых
review-first-position = Начальная позиция
review-previous-move = Предыдущий ход
review-next-move = Следующий ход
review-last-position = Последняя позиция
review-error = Ошибка
review-next-error = Следующая ошибка
review-turn-board = Повернуть доску
review-back-to-game = Назад к партии
review-try-as = Попробуйте сами за игрока
review-played-here = Здесь было сыграно { $move } ({ $player }).
review-find-better = Найдите ход лучше
review-better-is = Лучший ход — { $move }
review-yes = Да, { $move }
review-not = Не { $move }
review-same-move = Это ход из партии. Попробуйте ещё раз.
review-not-best = У программы есть ход лучше. Попробуйте ещё раз.
review-also-good = Хорошо и { $moves }.
review-finish = Закончить
review-last-one = Это была последняя
review-found = С первой попытки найдено { $found } из { $total }.
review-back = Назад к разбору

## A board on a page

page-board = Доска
page-position = Позиция
page-needs-scripts = Эта страница рисует доски с помощью JavaScript. Если вы видите её в окне просмотра, откройте её в браузере.
page-how-to-move = Нажмите на шашку, затем на поле, где она закончит ход.
page-which-capture = Какое взятие?
page-show-answer = Показать ответ

## Puzzles

task-material = { part-subject } начинают и выигрывают материал
task-win = { part-subject } начинают и выигрывают
task-breakthrough = { part-subject } начинают и прорываются в дамки
task-draw = { part-subject } начинают и спасают партию
task-avoid = { part-subject } начинают и избегают ошибки
task-hold = { part-subject } начинают и держат ничью { part-moves }

origin-played = Сыграно в партии { $game }
origin-missed = Упущено в партии { $game }
origin-arose = Из партии { $game }
origin-possible = Могло возникнуть в партии { $game }

game-error = В партии было сыграно { $move }. Этот ход { $reason }{ $replies ->
    [none] {""}
   *[other] : { $replies }
}.
also-right = Верно и { $moves }
as-good = { $move } тоже хорошо и ошибкой не считается. Теперь найдите ход из задачи.
wastes-time = { $move } ничего не портит, но та же позиция повторится. Найдите ход, который ведёт вперёд.
wrong-loses-pieces = { $move } теряет { $count ->
    [1] шашку
    [one] { $count } шашку
    [few] { $count } шашки
   *[many] { $count } шашек
} после { $replies }.
wrong-loses-game = { $move } проигрывает партию{ part-after }.
wrong-does-not-hold = { $move } не спасает:{ part-after } { part-standing }.
wrong-is-an-error = { $move } — ошибка:{ part-after } { part-standing }.
wrong-lets-go = { $move } упускает шанс:{ part-after } { part-standing }.
part-after = { $replies ->
    [none] {""}
   *[other] {" "}после { $replies }
}
part-standing = { $standing ->
    [losing] ваша позиция проиграна
    [worse] у вас хуже
    [level] игра всего лишь равная
   *[better] у вас лучше, но можно было добиться большего
}

## The worksheet

sheet-title = Задачи по шашкам
sheet-name = Имя
sheet-page = Страница { $number } из { $total }
sheet-answers = Ответы
sheet-answers-page = Ответы, страница { $number } из { $total }

## The page to solve on

solve-puzzles = Задачи
solve-puzzle = Задача { $number }
solve-your-move = Ваш ход
solve-type = Или введите ход, например { $example }
solve-no-such-move = Ход «{ $text }» здесь невозможен.
solve-hint = Подсказка
solve-hint-piece = Ходите шашкой с поля { $square }.
solve-hint-move = Сыграйте { $move }.
solve-cannot-move = Эта шашка не может ходить
solve-try-another = У неё нет свободного поля.
solve-own-pieces = Вы играете { part-with-mover }. Нажмите на свою шашку.
solve-right = { $move } — верно
solve-carry-on = В ответ { part-opponent } играют { $reply }. Продолжайте.
solve-wrong = { $move } — неверно
solve-good-too = { $move } — не ошибка
solve-try-again = Ещё попытка
solve-look-again = Поищите ход лучше.
solve-finished-solved = Решено!
solve-finished-helped = Решено, с небольшой помощью
solve-finished-shown = Ответ
solve-outcome-solved = с первой попытки
solve-outcome-helped = с помощью
solve-outcome-shown = не решено
solve-once-more = Ещё раз
solve-next = Следующая задача
solve-start-again = Начать заново
solve-forget = Стереть результаты этих задач?
solve-all-done = Готово
solve-score = С первой попытки решено { $solved } из { $count } { $count ->
    [one] задачи
    [few] задач
   *[many] задач
}.
solve-play-again = Нажмите на номер, чтобы решить задачу ещё раз.
solve-your-name = Ваше имя
solve-result = Ваш результат
solve-need-name = Введите имя, чтобы тренер знал, чей это результат.
solve-send = Отправьте файл тренеру или вставьте код в сообщение.
solve-download = Сохранить файл
solve-copy = Скопировать код
solve-copied = Скопировано
solve-code = Код

## The trainer

train-puzzle = Задача { $number }{ $occasion ->
    [review] : повторение
    [practice] : тренировка
   *[new] {""}
}
train-ending = Окончание { $number }
train-rating = { $variant }, рейтинг { $rating }
train-endings = { $variant }, окончания
train-progress = Решено { $solved } из { $total }
train-right = Верно. Продолжайте.
train-right-forced = Верно. Теперь сделайте единственный ход; достаточно нажать Enter.
train-solved = Решено.
train-solved-hinted = Решено, с подсказкой.
train-solved-failed = Это и есть решение. На этот раз задача считается нерешённой.
train-hint = Подсказка: { $advice }.
train-hint-piece = Подсказка: ходите шашкой с поля { $square }.
train-hint-more = Следующая подсказка покажет ход.
train-hint-move = Сыграйте { $move }.
train-solution = Решение: { $moves }.
train-rated = Рейтинг { $rating } ({ $change }).
train-comes-back = Задача вернётся { $when }.
train-next-review = Следующее повторение — { $when }.
train-difficulty = Сложность { $description }.
train-ran-out = Новых задач и задач для повторения нет. --again повторяет их; `damier puzzles generate` создаёт новые.
train-rules-set-aside = Самый быстрый выигрыш длиннее, чем позволяют правила ничьей, поэтому они не действуют.
train-quickest-win = Самый быстрый выигрыш занимает { part-moves }.
train-best-move = Лучший ход. Ещё { part-moves }.
train-slower-win = Выигрыш сохраняется, но был путь короче. Ещё { part-moves }.
train-still-drawn = По-прежнему ничья. Ещё { part-moves }.
train-won = Победа.
train-held = Вы удержали ничью.
train-slipped = { $move } упускает { $goal ->
    [win] выигрыш
   *[draw] ничью
}:{ part-after } позиция { $left ->
    [draw] ничейная
   *[loss] проиграна
}.
train-too-slow = Выигрыш упущен. Ничья: { $rule }.
train-press-enter = Нажмите Enter, чтобы выбрать «{ $action }».
train-type-one-of = Введите ход: { $moves }.
train-not-played = Ход не сделан: { $rule }. Попробуйте ещё раз.
train-may-not-move = Этой шашкой ходить нельзя: { $rule }.
train-cannot-move = Эта шашка не может ходить.
train-click-end = Щёлкните поле, где заканчивается взятие.
train-click-victim = Бить можно по-разному. Щёлкните отмеченную шашку, которую хотите побить.

when-now = сейчас
when-minutes = через { $count } { $count ->
    [one] минуту
    [few] минуты
   *[many] минут
}
when-hours = через { $count } { $count ->
    [one] час
    [few] часа
   *[many] часов
}
when-days = через { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}

advice-sacrifice = заставьте соперника бить
advice-two-for-one = отдайте одну шашку и побейте две
advice-three-for-two = отдайте две шашки и побейте три
advice-majority-rule = соперник обязан бить большинство
advice-free-tempo = пока соперник обязан бить, у вас есть свободный темп
advice-breakthrough = жертва открывает путь в дамки
advice-king-shot = после жертвы вы бьёте в дамки
advice-king-trap = дамку можно поймать
advice-quiet-move = один из ваших ходов — без взятия и без жертвы
advice-blockade = заприте шашки соперника
advice-zugzwang = оставьте сопернику только плохие ходы
advice-save = позицию можно спасти
advice-endgame = посчитайте ходы до дамочных полей
advice-coup-turc = побитая шашка остаётся на доске до конца хода и может остановить дамку
advice-coup-de-la-bombe = ваша шашка может остановиться и продолжить бой через ход
advice-coup-royal = это королевский удар
advice-in-and-out = пропустите соперника в дамки и заставьте эту дамку бить
advice-breeches = встаньте между двумя шашками

## The terminal

screen-move = Щёлкните или введите ход:
screen-too-small = Окно слишком мало. Увеличьте его или нажмите Ctrl-C и запустите с --plain.
screen-plays = { part-subject } играют { $move }.
screen-keys = Введите ход или: { $keys }.
screen-your-move = Ваш ход { part-with-mover }?
screen-enter = Enter

button-hint = подсказка
button-solution = решение
button-retry = ещё раз
button-next = дальше
button-quit = выход
button-back = назад
button-forward = вперёд
button-edit = расставить
button-save = сохранить
button-help = справка
button-take-back = вернуть
button-resign = сдаться
button-review = разбор
button-turn = чей ход
button-clear = очистить
button-done = готово
button-cancel = отмена

## `study` and `play`

study-title = Доска для анализа
study-in-variation = В варианте
study-continues = Далее: { $moves }
study-depth = Программа, глубина { $depth }
study-tables = Таблицы окончаний
study-wins-in = { part-subject } выигрывают за { part-moves }
study-archive = Архив: партии, победы белых / ничьи / победы чёрных
study-not-in-archive = В архиве нет партий с продолжением из этой позиции.
study-at-start = Это первая позиция.
study-at-end = Вариант здесь кончается. Сделайте ход, чтобы продолжить.
study-no-more-errors = Дальше ни один ход не отмечен как ошибка.
study-deleted = Вариант удалён.
study-nothing-to-delete = Удалить можно только ходы варианта или новые ходы.
study-bad-position = Такой позиции быть не может: { $cause }.
study-help =
    < > один ход; << >> начало и конец; g 12 — к ходу 12
    b делает лучший ход; t считает дольше
    main выходит из варианта; delete удаляет его
    c ТЕКСТ добавляет комментарий; f поворачивает доску
    e расставляет позицию; fen FEN загружает её
    s ФАЙЛ сохраняет в PDN; n — к следующей ошибке
setup-title = Расстановка позиции
setup-help =
    Щёлкайте по полю, чтобы менять шашку на нём.
    Или введите w (белая), b (чёрная), W или B (дамки) или x (пусто), а затем поля.
setup-not-a-square = «{ $text }» — не поле этой доски.

play-title = Вы играете { part-with-mover } против уровня { $level }
play-hint-piece = Подсказка: ходите шашкой с поля { $square }. Следующая подсказка покажет ход.
play-hint-move = Подсказка: { $move }.
play-taken-back = Ход { $move } возвращён.
play-nothing-to-take-back = Вы ещё не сделали хода.
play-won = Вы выиграли.
play-lost = Вы проиграли.
play-resigned = Вы сдались.
play-drawn = Ничья: { $rule }.
play-is-over = Партия окончена. Можно вернуть ход, сохранить или разобрать её.
play-reviewing = Идёт разбор партии…
play-first-error = Это ваша первая ошибка. Введите n, чтобы перейти к следующему отмеченному ходу.
play-accuracy = Ваша точность: { $accuracy } %.
play-no-errors = Программа не нашла ошибок в ваших ходах.

board-saved = Сохранено в { $file }.
board-not-saved = Не сохранено: { $cause }.
board-file-exists = Файл { $file } уже есть. Введите s и другое имя.
board-unsaved = Ходы не сохранены. Введите s, чтобы сохранить, или ещё раз q, чтобы выйти.

## A player's report

report-title = { $player }: сильные стороны, ошибки и план занятий
report-results = { games }: выиграно { $wins }, вничью { $draws }, проиграно { $losses }.
report-left-out = Не учтено: { games } по другим правилам.
report-too-few = { games } — слишком мало, чтобы отличить привычку от случайности. Считайте всё дальнейшее примерами; для начала нужно партий: { $enough }.
report-accuracy-over-time = Точность со временем
report-accuracy = Точность по всем партиям — { $accuracy } %. 100 % — это партия, в которой ничего не упущено.
report-trend = { $trend ->
    [rising] Она выросла с { $earlier } % в первой половине партий до { $later } % во второй.
    [falling] Она снизилась с { $earlier } % в первой половине партий до { $later } % во второй.
    [level] Она была { $earlier } % в первой половине партий и { $later } % во второй, что может быть случайностью.
   *[unknown] Партий слишком мало, чтобы судить, меняется ли она.
}
report-by-phase = По стадиям
report-too-few-moves = мало ходов
report-openings = Дебюты
report-colour = Цвет
report-score = Очки
report-few-openings = Ни один дебют не встретился так часто, чтобы судить по результату.
report-no-openings = Ни одна партия не начинается с начальной позиции.
report-causes = Повторяющиеся ошибки
report-cause = { $reason }: { $count } { $count ->
    [one] раз
    [few] раза
   *[many] раз
}
report-causes-legend = На каждой диаграмме — позиция перед самой дорогой из таких ошибок; сделанный ход отмечен.
report-no-causes = Ни одна причина ошибок не встретилась дважды.
report-endings = Упущенные окончания
report-ending = { $standing ->
    [won] Выигранное окончание
   *[drawn] Ничейное окончание
} { $result ->
    [draw] закончилось вничью
   *[loss] проиграно
} после { $move }
report-more = И ещё { $count }.
report-no-endings = Ни одно выигранное или ничейное окончание не упущено.
report-next = Над чем работать дальше
report-practise-defence = Перед каждым ходом ищите взятия, к которым вас может принудить соперник. Решайте комбинации и за соперника.
report-practise-shots = Решайте комбинации: в ваших партиях такие возможности были, но вы прошли мимо.
report-practise-captures = Если бить можно по-разному, рассчитайте каждое взятие до последнего ответного удара.
report-practise-breakthroughs = Тренируйте прорывы и считайте ходы до дамочных полей на обоих флангах.
report-practise-mobility = Считайте запас безопасных ходов у обеих сторон, пока позиция не закрылась.
report-practise-endings = Разыгрывайте окончания против таблиц.
report-practise-opening = Повторите дебют { $opening }: в нём вы набираете { $score } %.
report-practise-phase = Уделите больше времени самой слабой стадии: { $phase }.
report-practise-mistakes = Разыграйте заново позиции своих ошибок.
report-practise-nothing = Программа не нашла ошибок, над которыми стоит работать. Играйте с более сильными соперниками.

found-title = Найденные партии
found-place = { $file }, партия { $number }
found-first = Начальная позиция
found-back = Предыдущий ход
found-match = Найденное место
found-forward = Следующий ход
found-last = Конечная позиция
found-more = Показать ещё
