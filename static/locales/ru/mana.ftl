# On defence a message's attribute `defence` stands in for it, and counts turns.
breakpoints-title = Empires & Puzzles: камни до полной шкалы маны
    .defence = Empires & Puzzles: ходы до полной шкалы маны в защите

## Speeds

mana-speed = Скорость маны
mana-rush = Стремительная атака
speed-very-fast = Очень быстрая
speed-fast = Быстрая
speed-average = Средняя
speed-slow = Медленная
speed-very-slow = Очень медленная
speed-charge = Заряд
    .help = Ниндзя и ронины: три заряда по 490 ед. маны.
speed-tides = Приливные волны
    .help = Быстрая волна и более медленная идут по очереди.
speed-dancer = Танцор
    .help = 700 ед. маны; после каста несколько ходов генерация ниже на 41,7%.
speed-slayer = Убийца
    .help = 1100 ед. маны. Каждый ход есть шанс получить стак: +6% к генерации, до 10 стаков.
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
goal = На чём экономить
    .nearest = на чём проще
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
matches = { $tiles ->
        [one] { $tiles } тройка
        [few] { $tiles } тройки
       *[other] { $tiles } троек
    }
never = никогда

## The hero

mana-bonus = Доп. бонус к мане
    .help = Сверх отряда, таланта и костюма. Недуг вводите со знаком минус.
    .input = доп. бонус { $bonus }
hero-troop = Отряд
    .input = { $troop } { $level }-го уровня
hero-level = Уровень отряда
troop-none = Без отряда
troop-legendary = Легендарный отряд
troop-mana = Отряд маны 4★
troop-magic = Отряд магии 4★
troop-styx = Отряд Стикса 4★
hero-class = Класс
hero-talent = Взят талант на ману
    .input = талант на ману ({ $class })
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
family-none = Без бонуса
family-bard = Барды
family-morlovia = Морловия
family-sakura = Сакура
family-pirate = Пираты
family-wonderland = Страна чудес
family-institute = Институт
family-hotm-2017 = Герои месяца 2017 года
family-lunar-rabbit = Лунный кролик
family-other-a = Другая, без бонуса (1)
family-other-b = Другая, без бонуса (2)
hero-bard = В команде есть бард
hero-bare = без отряда, таланта и костюма
hero-sum = Всего { $sum }: { $parts }.
    .none = Бонусов к мане пока нет.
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
bonus-source-free = доп. бонус
bonus-none = бонусов нет
side = Герой играет
side-attack = В атаке
side-defence = В защите
    .input = В защите: { $stars }★, шкала ×{ $factor }, получает { tiles } за ход
defence-stars = Редкость
defence-factor = Множитель шкалы маны
defence-tiles = Камней попадает в героя за ход
defence-table = Ходов до зарядки при { $bonus }

## The answer

axis-tiles = Нужно камней
    .defence = Нужно ходов
axis-mana-bonus = Суммарный бонус к мане
input-speed = Скорость: { $speed }
breakpoints-needs = Скорость «{ $speed }», бонус { $bonus }: герой заряжается за { $count }.
    .one-wave = «{ $speed }», бонус { $bonus }: первая волна — за { $first }, а вторая не наберётся никогда.
    .charges = Скорость «{ $speed }», бонус { $bonus }: заряды набираются за { $count }.
    .waves = «{ $speed }», бонус { $bonus }: первая волна — за { $first }, вторая — за { $second }.
breakpoints-step = { $step } — будет { $aim } (порог { $bonus }).
    .goal = { $step } — будет { $aim }.
    .none = С { $bonus } будет { $aim }, но одним шагом столько не набрать.
    .several = Самый короткий путь: { $steps }.
step-troop =
    .own = прокачайте отряд до { $level }-го уровня
    .legendary = поставьте легендарный отряд от { $level }-го уровня
    .mana = поставьте отряд маны 4★ от { $level }-го уровня
    .magic = поставьте отряд магии 4★ от { $level }-го уровня
    .styx = поставьте отряд Стикса 4★ от { $level }-го уровня
step-talent = возьмите талант на ману ({ $bonus })
step-costume = получите бонус костюма ({ $bonus })
step-bard = возьмите барда ({ $bonus })
breakpoints-aim = { $count } ({ $goal })
breakpoints-out-of-reach = Чтобы выходило { $aim }, нужно { $bonus }, а набрать можно только { $most }.
breakpoints-never = При { $bonus } мана не копится, и герой не зарядится.
breakpoints-stuck = Следующий заряд не наберётся: с его штрафом генерация падает до нуля.
breakpoints-dancer = Это первый каст. Медленные ходы после него — в разделе «Бой».
breakpoints-slayer = Стаки семьи здесь не учтены. Их точные шансы — в разделе «Бой».
breakpoints-no-bard = Бард помогает герою, только если в команде больше никого из его семьи.
basis-tested-stages = Скорость следующих зарядов взята из тестов игроков и конфигурации игры.
basis-rush = Мы считаем, что в Стремительной атаке собственные поправки скорости не действуют.
basis-defence = Правила защиты взяты из тестов игроков, а данные о длине шкалы расходятся.
breakpoints-bonus = Бонус
breakpoints-from = начиная с бонуса { $bonus }; каждый даёт { $share } шкалы
breakpoints-fewer = За { $count }
    .detail = от { $bar } ед. маны
breakpoints-next = Чтобы сэкономить камень
    .defence = Чтобы сэкономить ход
    .detail = не хватает { $shortfall }
breakpoints-marker = { $count } при { $bonus }
breakpoints-table = Какой бонус экономит камень при каждой скорости
    .defence = Какой бонус экономит ход при каждой скорости
    .base = Без бонуса
    .step = Порог { $number }

## Advice

have = Что у меня есть или будет
    .help = В советах будет только это. Для отряда укажите максимальный уровень или 0, если его нет.
    .all = любой отряд, костюм, талант и бард
    .no-troop = нет: { $troop }
advice-title = Все способы набрать { $bonus } и сэкономить камень
    .defence = Все способы набрать { $bonus } и сэкономить ход
advice-with = Что нужно
advice-nothing-else = только отряд
advice-level = ур. { $level }
waste = Между порогами бонус ничего не даёт: { $bonus } пока пропадает зря.
    .ways = { $first } Герой заряжался бы так же быстро { $ways }.
    .troop = с отрядом { $level }-го уровня

## The team

team-title = Empires & Puzzles: мана команды
member = Герой { $number }
axis-first-charge = Камней до первого каста
    .defence = Ходов до первого каста
team-verdict = Вся команда заряжается за { $count }.
team-never = { $name } не зарядится: мана не копится.
team-nearest = Дольше всех — { $name }: ещё { $shortfall }, и сэкономите камень.
    .defence = Дольше всех — { $name }: ещё { $shortfall }, и сэкономите ход.
team-saves = Доберите до { $bonus } — и будет { $aim }.
team-moved = В этой ссылке команда, где у каждого героя свой отряд. Изменить её и раздать отряды заново можно в разделе «Команда».
    .open = Открыть в разделе «Команда»
    .forget = Убрать команду
team-bonus = Бонус { $bonus }: { $parts }.
team-no-bard = Бард не помогает героям из одной семьи: { $names }.
team-explain = Бонус семьи растёт с числом её героев в команде. Бард даёт +5% каждому, у кого в команде нет героев той же семьи; второй бард ничего не добавляет. Камни заряжают только героев своего цвета.

## Explanation

breakpoints-explain = Шкала — { $bar } ед. маны. Попавший камень даёт 100 × (1 + бонус), здесь — { $mana }. Хватит ровно 100% шкалы, а число камней округляется вверх.
    .defence = В защите шкала длиннее: { $bar } ед. маны. Ход даёт 100 × (1 + бонус), здесь — { $mana }, а каждый попавший в героя камень — три четверти от этого.
breakpoints-explain-stages = Собственная поправка заряда (в скобках) складывается с бонусом. Камень считается по тому заряду, в котором начался, а остаток идёт в следующий.
breakpoints-explain-rounding = Расчёт точный. Нужный бонус показан с округлением вверх, а недобранная шкала — с округлением вниз.
breakpoints-assumptions = В начале шкала пуста, каждый камень попадает во врага, бонусы складываются. Камни в пустоту и события боя — в разделе «Бой». Числа взяты из расчётов игроков и опубликованной конфигурации игры; в самой игре Critlab их не проверял.
    .defence = В начале шкала пуста, и каждый ход в героя попадает одно и то же число камней. Комбо, которые снижают ману за камень, не учтены. В самой игре Critlab эти числа не проверял.

lead-battle = Этот герой в бою, по ходам
lead-breakpoints = Как сэкономить этому герою камень
    .of = { $name }: пороги маны

example-alucard = Алукард
example-average-99 = Средняя: застряли на 99,9%
example-gestalt-six-tiles = Гестальт за шесть камней?
example-under-ailment = Под недугом
example-gestalt-waves = Две волны Гестальта
example-ninja-rush = Ниндзя в Стремительной атаке
example-defender = Защитник 5★
