# On defence a message's attribute `defence` stands in for it, and counts turns.
breakpoints-title = Empires & Puzzles: камни до полной шкалы маны
    .defence = Empires & Puzzles: ходы до полной шкалы маны в защите
breakpoints-tab = Герой или команда
breakpoints-tab-hero = Герой
breakpoints-tab-team = Команда

## Speeds

mana-speed = Скорость маны
mana-rush = Стремительная атака
speed-very-fast = Очень быстрый
speed-fast = Быстрый
speed-average = Средний
speed-slow = Медленный
speed-very-slow = Очень медленный
speed-charge = Заряд
    .help = Ниндзя и ронины: три заряда по 490 ед. маны.
speed-tides = Приливные волны
    .help = Быстрая волна и более медленная идут по очереди.
speed-dancer = Танцор
    .help = 700 ед. маны; после навыка несколько ходов генерация ниже на 41,7%.
speed-slayer = Убийца
    .help = 1100 ед. маны. Каждый ход может добавить +6% к генерации, до десяти раз.
speed-magic = Волшебство
    .help = Два заряда по 550 ед. маны; у второго генерация −22% (по тестам).
speed-styx = Стикс
    .help = Три заряда по 600 ед. маны; у двух последних генерация +100% (по тестам).
reading = Вторая волна
    .help = В игре она названа средней. По конфигурации игры и тестам игроков это быстрая шкала с −25%.
reading-label = Как в описании
    .never = По тестам игроков вторая не наберётся никогда.
    .other = По тестам игроков на вторую уходит { $count }.
reading-tests = Как в тестах
    .never = По описанию в игре вторая не наберётся никогда.
    .other = По описанию в игре на вторую уходит { $count }.
goal = Где экономить
    .nearest = где ближе
goal-wave = волна { $number }
goal-charge = заряд { $number }
tiles = { $tiles ->
        [one] { $tiles } камень
        [few] { $tiles } камня
       *[other] { $tiles } камней
    }
    .defence = { $tiles ->
        [one] { $tiles } ход
        [few] { $tiles } хода
       *[other] { $tiles } ходов
    }
never = никогда

## The hero

mana-bonus = Бонус к генерации маны
    .help = Прибавляется к тому, что указано ниже. Недуг вводите со знаком минус.
hero-troop = Отряд
hero-level = Уровень отряда
troop-none = Без отряда
troop-legendary = Легендарный
troop-mana = Маны 4★
troop-magic = Магический 4★
troop-styx = Стикса 4★
hero-class = Класс
hero-talent = Узел маны в сетке талантов
class-barbarian = Варвар
class-cleric = Церковник
class-druid = Друид
class-fighter = Боец
class-monk = Монах
class-paladin = Паладин
class-ranger = Рейнджер
class-rogue = Разбойник
class-sorcerer = Колдун
class-wizard = Маг
hero-costume = Бонус костюма
hero-none = Нет
hero-family = Семья
hero-members = Героев этой семьи
family-none = Любая другая
family-bard = Барды
family-morlovia = Морловия
family-sakura = Сакура
family-pirate = Пираты
family-wonderland = Страна чудес
family-institute = Институт
family-other-a = Другая общая семья А
family-other-b = Другая общая семья Б
hero-bard = В команде есть бард
hero-sum = У героя { $sum }: { $parts }.
    .none = Своих бонусов у героя нет.
bonus-source-troop = отряд
    .without = без отряда
bonus-source-talent = талант
    .without = без таланта
bonus-source-costume = костюм
    .without = без костюма
bonus-source-family = семья
    .without = без бонуса семьи
bonus-source-bard = бард
    .without = без барда
bonus-source-free = прочее
bonus-none = без прибавок
side = Сторона
side-attack = Атака
side-defence = Защита
defence-stars = Редкость
defence-factor = Длина шкалы, × (тесты)
defence-tiles = Камней в героя за ход
defence-table = Ходов до зарядки при { $bonus }

## The answer

axis-tiles = Нужно камней
    .defence = Нужно ходов
axis-mana-bonus = Суммарный бонус к мане
input-speed = Скорость: { $speed }
input-mana-bonus = Бонус к мане { $bonus } ({ $parts })
breakpoints-needs = { $speed } при { $bonus } заряжается за { $count }, по { $share } шкалы каждый.
    .one-wave = { $speed } при { $bonus }: первая волна — { $first }, а вторая не наберётся никогда: генерация для неё нулевая.
    .charges = { $speed } при { $bonus } набирает заряды за { $count }.
    .waves = { $speed } при { $bonus }: первая волна — { $first }, вторая — { $second }.
breakpoints-saves = { $count } { $tiles ->
        [one] даёт
        [few] дают
       *[other] дают
    } { $fills }; сэкономить камень можно с бонусом { $bonus }.
    .defence = { $count } { $tiles ->
        [one] даёт
        [few] дают
       *[other] дают
    } { $fills }; сэкономить ход можно с бонусом { $bonus }.
    .goal = С бонусом { $bonus } будет { $aim }.
breakpoints-aim = { $count } ({ $goal })
breakpoints-out-of-reach = Чтобы вышло { $aim }, нужно { $bonus }, а набрать можно не больше { $most }.
breakpoints-never = При { $bonus } генерация маны нулевая, и шкала не заполнится никогда.
breakpoints-stuck = С учётом собственного штрафа генерация для следующего заряда нулевая, и он не наберётся никогда.
breakpoints-dancer = Это первое применение навыка. Медленные ходы после него считает раздел «Бой».
breakpoints-slayer = Прибавки семьи здесь не учтены. Их точные шансы считает раздел «Бой».
breakpoints-no-bard = Бард помогает только герою, у которого в команде нет других героев той же семьи.
basis-tested-stages = Тесты: скорость следующих зарядов взята из тестов игроков и конфигурации игры.
basis-rush = Допущение: в Стремительной атаке собственные поправки скорости пропадают.
basis-defence = Тесты: правила защиты взяты из тестов игроков, а в длине шкалы источники расходятся.
breakpoints-bonus = Бонус
breakpoints-from = начиная с бонуса { $bonus }
breakpoints-fewer = За { $count }
    .detail = от { $bar } ед. маны
breakpoints-next = Чтобы сэкономить камень
    .defence = Чтобы сэкономить ход
    .detail = не хватает { $shortfall }
breakpoints-marker = { $count } при { $bonus }
breakpoints-table = Наименьший целый бонус для экономии камней
    .defence = Наименьший целый бонус для экономии ходов
    .base = Без бонуса
    .step = Порог { $number }

## Advice

have = Что у меня есть или будет
    .help = Советы опираются только на это. Для отряда укажите наибольший уровень или 0, если его нет.
advice-title = Как сэкономить камень? Минимум, который даёт { $bonus }
    .defence = Как сэкономить ход? Минимум, который даёт { $bonus }
advice-with = Вместе с чем
advice-nothing-else = только отряд
advice-level = ур. { $level }
waste = Часть бонуса ({ $bonus }) ничего не даёт.
    .ways = { $first } Герой заряжался бы так же быстро { $ways }.
    .troop = с отрядом { $level }-го уровня

## The team

team-title = Empires & Puzzles: мана команды
member = Герой { $number }
    .add = Добавить героя
member-name = Имя
member-bonus = Прочий бонус
axis-first-charge = Камней до первого навыка
    .defence = Ходов до первого навыка
team-verdict = Каждый герой команды заряжается максимум за { $count }.
team-never = { $name }: генерация нулевая, герой не зарядится никогда.
team-nearest = Ближе всех к экономии камня — { $name }: не хватает { $shortfall }.
    .defence = Ближе всех к экономии хода — { $name }: не хватает { $shortfall }.
team-bonus = Бонус { $bonus }: { $parts }.
team-no-bard = Бард не помогает тем, кто в команде не один из своей семьи: { $names }.
team-explain = Бонус семьи растёт с числом её героев в команде. Бард даёт +5% каждому, кто в команде один из своей семьи; второй бард ничего не добавляет. Камни заряжают только героев своего цвета.

## Explanation

breakpoints-explain = Шкала — { $bar } ед. маны. Попавший камень даёт 100 × (1 + бонус), здесь — { $mana }. Достаточно набрать ровно полную шкалу, а неполный камень считается за целый.
    .defence = В защите шкала длиннее: { $bar } ед. маны. Ход даёт 100 × (1 + бонус), здесь — { $mana }, а каждый попавший в героя камень — три четверти от этого.
breakpoints-explain-stages = Собственная поправка заряда (в скобках) складывается с бонусом. Камень считается по тому заряду, в котором начался, а остаток идёт в следующий.
breakpoints-explain-rounding = Расчёт точный. Нужный бонус показан с округлением вверх, а недобранная шкала — с округлением вниз.
breakpoints-assumptions = В начале шкала пуста, каждый камень попадает во врага, бонусы складываются. Камни в пустую линию и события боя — в разделе «Бой». Числа взяты из расчётов игроков и опубликованной конфигурации игры; в самой игре Critlab их не проверял.
    .defence = В начале шкала пуста, и каждый ход в героя попадает одно и то же число камней. Комбо, которые снижают ману за камень, не учтены. В самой игре Critlab эти числа не проверял.

example-alucard = Алукард
example-average-99 = Средний застрял на 99,9%
example-gestalt-six-tiles = Гестальт за шесть камней?
example-under-ailment = Под недугом
example-gestalt-waves = Две волны Гестальта
example-ninja-rush = Ниндзя в Стремительной атаке
example-defender = Защитник 5★
example-team-card = Команда
    .option-1 = Алукард
    .option-2 = Гестальт
    .option-3 = Бард
    .option-4 = Ниндзя
    .option-5 = Лекарь
