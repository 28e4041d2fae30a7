## Steps, resources and rulings, which Compare has too

step-named = Оружие или заклинание
    .weapons = Оружие
    .cantrips = Заговоры
    .spells = Заклинания { $level }-го уровня
    .partial = «{ $name }» учтено частично: один бросок урона, без последующих раундов.
step-level = Уровень ячейки
    .character = Ваш уровень
step-area = Задевает все цели
    .summary = по области
price = Что тратит
    .instead = В раунде, когда этот шаг оплачен, он заменяет остальные шаги того же действия.
price-free = Ничего
price-surge = Всплеск действий
    .summary = со Всплеском действий
price-focus = Очко ци
    .summary = за очко ци
price-slot = Ячейку
    .summary = за ячейку { $level }-го ур.
pool-slots = Ячейки заклинаний
    .level = { $level }-й ур.
    .some = { $count } × { $level }-й ур.
    .summary = ячейки: { $slots }
    .none = без ячеек
    .uncounted = Пока ячейки не указаны, они не расходуются.
pool-surges = Всплески действий
pool-superiority = Кости превосходства
pool-focus = Очки ци
pool-luck = Очки удачи
pool-inspiration = Вдохновения
rulings = Редакция и трактовки
edition = Редакция
    .summary = правила { $year } года
edition-2014 = 2014
edition-2024 = 2024
ruling-usual = Как в редакции
ruling-smite-every-hit = При каждом попадании
    .summary = кара при каждом попадании
ruling-smite-bonus-action = Бонусным действием
    .summary = кара тратит бонусное действие
ruling-smite-once-a-turn = Раз в ход
    .summary = одна кара за ход
ruling-evasion-always = Действует всегда
    .summary = Увёртливость действует всегда
ruling-evasion-unless-incapacitated = Кроме недееспособных
    .summary = недееспособный теряет Увёртливость
ruling-vex-any-hit = После любого попадания
    .summary = Подавление после любого попадания
ruling-vex-needs-damage = Только если нанесён урон
    .summary = Подавление требует урона

## The controls

fight-side = Кто атакует
fight-side-attack = Я атакую
    .title = D&D 5e: весь бой
    .assumptions = Все цели одинаковы, не отвечают, не лечатся и не двигаются. Область задевает тех, кто ещё жив. Атаки продолжаются и после гибели последней, и этот урон учтён. Ваша концентрация не сбивается, требования правил не проверяются.
fight-side-defence = Атакуют меня
    .title = D&D 5e: чем вам грозит монстр
    .assumptions = Монстр каждый раунд атакует только вас, и вас никто не лечит. Дыхание и подобное применяется один раз, в первом раунде. Перезарядка, легендарные действия, реакции, заклинания и состояния не учтены; пометка «частично» значит, что учтён не весь урон.
fight-me = Вы
fight-me-ac = Ваш КД
fight-rounds = Раундов
fight-targets = Целей
    .summary = целей: { $count }
fight-stays-prone = Сбитая с ног цель не встаёт
    .summary = сбитая с ног цель не встаёт
fight-monster = Выбрать атаки монстра
    .opener = { $name }, с особой атакой
    .partial = { $name }, частично
fight-twin = Второй вариант — это первый, где всё тратится сразу. Он меняется вместе с первым, пока вы не измените его сами.
fight-setup = Первый раунд особый
    .first = Первый раунд
    .later = Остальные раунды
    .summary = в первом раунде: { $steps }
    .empty = первый раунд уходит на подготовку
fight-opening = Ярость или метка занимает первое бонусное действие
    .summary = первое бонусное действие занято
fight-play = Когда тратить
fight-play-at-once = Сразу
    .summary = тратить сразу
fight-play-damage = Ради наибольшего урона
    .summary = лучшая тактика
fight-play-kill = Ради добивания
    .summary = тактика на добивание

## The result

fight-goal = снять { input-hp }
    .all = убить все цели ({ $count })
fight-verdict-damage = Выгоднее { $name }: { $figure } урона { input-rounds } — на { $margin } больше, чем { $rival }.
    .alone = { $name }: { $figure } урона { input-rounds }. Шанс { $goal } — { $kill }.
    .slight = Выжидать почти незачем: это даёт лишь { $margin }. Если тратить сразу — { $other } урона { input-rounds }, шанс { $goal } — { $other_kill }.
    .tie = Разницы нет: { $name } и { $rival } наносят по { $figure } урона { input-rounds }.
    .never = Цель не получает урона.
fight-verdict-kill = Чтобы { $goal } { input-rounds }, берите вариант { $name }: шанс { $figure }, у варианта { $rival } — { $other }.
    .alone = { $name }: шанс { $goal } { input-rounds } — { $figure }.
    .tie = У вариантов { $name } и { $rival } шанс { $goal } { input-rounds } одинаковый: { $figure }.
    .never = Ни один вариант не может { $goal } { input-rounds }.
fight-verdict-kills = Лучше { $name }: убивает в среднем { $figure } из { $count }, а { $rival } — { $other }.
    .alone = { $name } убивает в среднем { $figure } из { $count }, а всех — с шансом { $kill }.
    .tie = { $name } и { $rival } убивают поровну: в среднем { $figure } из { $count }.
    .never = Ни один вариант не убьёт ни одной цели { input-rounds }.
fight-verdict-defence = { $name }: вы получите { $figure } урона { input-rounds }. Шанс упасть — { $kill }.
fight-verdict-concentration = { $name }: шанс удержать концентрацию до конца { $rounds }-го раунда — { $kept }.
    .target = { $name }: шанс, что цель удержит концентрацию до конца { $rounds }-го раунда, — { $kept }.
fight-idle = В последнем раунде варианту { $name } нечего делать. Добавьте ячейки или шаг, который ничего не тратит.
fight-chart = Что показывает график
fight-chart-damage = Урон
fight-chart-kill = Убить
fight-chart-distribution = Разброс
fight-chart-defences = По КД
fight-chart-concentration = Концентрация
fight-axis = Средний урон к концу раунда
    .total = Средний урон за бой
    .spread = Урон за бой
    .save = Бонус спасброска
    .kill = Шанс { $goal } к концу раунда
    .drop = Шанс упасть к концу раунда
    .concentration = Шанс удержать концентрацию
    .kills = Убито целей
    .kills-chance = Шанс убить ровно столько
fight-table = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
    .option = Вариант
    .mean = Средний урон
    .round = За раунд
    .kill = Шанс убить
    .kill-all = Шанс убить всех
    .kills = Убито в среднем
    .drop = Шанс упасть
    .concentration = Концентрация удержана

## Best play

play-gain = В варианте { $name } выжидание даёт на { $gain } урона ({ $percent }) больше, чем если тратить сразу.
    .kill = В варианте { $name } выжидание поднимает шанс с { $other } до { $chance }.
    .none = В варианте { $name } выжидать незачем: тратьте сразу.
play-plan = План по раундам
play-line = { $subject }: { $plan }.
    .mostly = { $subject }, как правило: { $plan }.
    .more = … { $plan }.
play-spell = { $name }, ячейка { $level }-го ур.
play-until = до конца { $round }-го раунда
    .attack = до { $attack }-й атаки { $round }-го раунда включительно
    .only = на { $attack }-й атаке { $round }-го раунда
    .only-round = в раунде { $round }
    .only-attack = на { $attack }-й атаке
    .in-turn = до { $attack }-й атаки включительно
    .last = дальше
play-stretch = { $when } — { $deeds }
play-grid = { $name }: { $subject }, план по раундам
    .mostly = { $name }: { $subject }, примерный план по раундам
    .when = Когда
    .at-least = Осталось { $least } и больше
    .between = Осталось { $least }–{ $most }
    .exactly = Осталось { $least }
play-left = { $deed }, если осталось хотя бы { $count }
    .fewer = иначе { $deed }
play-hp = { $deed }, если у цели { $least }–{ $most } хитов (если нет, { $other })
    .up-to = { $deed }, если хитов у цели не больше { $most } (если больше, { $other })
play-slot = { $deed } (старшей ячейкой)
    .lower = { $deed } (младшей ячейкой)
play-deed = Что делать
    .hold = беречь
    .on-crit = только при крите
    .on-hit = при любом попадании
    .miss-by = при недоборе до { $number }
    .miss-over = при недоборе больше { $number }
    .on-miss = при любом промахе
    .total = если на костях { $number } или меньше
    .lowest = если на кости { $number } или меньше
    .spend = применять
    .at-once = при первой возможности

## How it is calculated

fight-explain = Подсчитываются все исходы боя, раунд за раундом, с учётом последствий каждого броска: Подавления, падения цели, бонусного действия и оставшихся ресурсов.
    .kill = шанс убить все цели = { $value }
    .floats = Дроби точны. Значения со знаком ≈, значения по раундам и графики считаются с плавающей точкой, примерно до двенадцати знаков.
    .play = Лучшая тактика знает КД и хиты цели и длину боя и ничего не бережёт на следующий. Доп. кости заявляют, увидев попадание или крит, а кость к атаке и переброс — увидев промах. При трате сразу первой идёт старшая ячейка.
    .limits = Урон по области бросается один раз, а спасбросок у каждой цели свой. После убийства атаки переходят на самую раненую цель. Заклинание за ячейку заменяет в раунде остальные шаги того же действия.

## Examples

example-fight-smites = Когда карать?
example-fight-finish = Кара на добивание
example-fight-precision = Точная атака
    .option-1 = Без неё
    .option-2 = Точная атака
example-fight-vex = Подавление за четыре раунда
    .option-1 = С Подавлением
    .option-2 = Без него
example-fight-fireball = Огненный шар по четверым
    .option-1 = Огненный шар
example-fight-concentration = Удержу ли концентрацию?
