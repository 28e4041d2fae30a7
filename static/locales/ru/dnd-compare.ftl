compare-title = D&D 5e: какой ход наносит больше урона

## The target

target = Цель
target-ac = КД цели
target-hp = Хиты
target-name = Название цели
target-more = Спасброски, защиты и состояния
target-saves = Бонусы спасбросков
input-saves = спасброски { $saves }
input-rounds = за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
target-resistant = Сопротивление
target-immune = Иммунитет
target-vulnerable = Уязвимость
target-traits = Состояния и особенности
target-nonmagical = Немагическое оружие
    .help = Дробящий, колющий и рубящий урон атак без правила «Магическое или серебряное оружие».
nonmagical-normal = Полный урон
nonmagical-resistant = Сопротивление
    .summary = сопротивление немагическому оружию
nonmagical-immune = Иммунитет
    .summary = иммунитет к немагическому оружию
input-hp = { $hp ->
        [one] { $hp } хит
        [few] { $hp } хита
       *[other] { $hp } хитов
    }
monster-pick = Выбрать монстра
    .detail = { $edition } · ПО { $challenge } · КД { $ac } · { input-hp }
    .credit = По SRD 5.1 и 5.2 от Wizards of the Coast, CC BY 4.0. Особые защиты сверяйте с книгой.
    .notice = Об источниках
ability-str = Сила
    .short = Сил
ability-dex = Ловкость
    .short = Лов
ability-con = Телосложение
    .short = Тел
ability-int = Интеллект
    .short = Инт
ability-wis = Мудрость
    .short = Мдр
ability-cha = Харизма
    .short = Хар
trait-prone = Сбит с ног
    .help = Рукопашные атаки с преимуществом, дальнобойные — с помехой.
trait-restrained = Опутан
    .help = Атаки по нему — с преимуществом, его спасброски Ловкости — с помехой.
trait-paralysed = Парализован
    .help = Атаки с преимуществом, рукопашные попадания — криты; спасброски Силы и Ловкости провалены.
trait-evasion = Увёртливость
    .help = Если спасбросок Ловкости уменьшает урон вдвое: при успехе урона нет, при провале — половина.
trait-magic-resistance = Сопротивление магии
    .help = Все спасброски цели — с преимуществом.
trait-crit-immune = Иммунитет к критам
    .help = Крит считается обычным попаданием, как в адамантиновом доспехе.
trait-war-caster = Боевой заклинатель
    .help = Преимущество на спасброски концентрации.
trait-prone-immune = Нельзя сбить с ног
    .help = Опрокидывание не действует.

## Options and their steps

options = Варианты
    .sample = Второй вариант — это первый с чертой. Он меняется вместе с первым, пока вы не измените его сами.
option = Вариант { $number }
option-name = Название
option-empty = Пустой ход
option-add = Новый вариант
option-duplicate = Скопировать вариант
    .open = Скопировать и изменить
option-remove = Удалить этот вариант
step = Шаг { $number }
step-kind = Вид шага
step-attack = Бросок атаки
    .add = Атака
step-save = Спасбросок
    .add = Спасбросок
step-auto = Урон без броска
    .add = Без броска
step-up = Переместить шаг выше
step-duplicate = Скопировать шаг
step-remove = Удалить шаг
step-times = Сколько
step-dice = Урон
step-from-text = Бонус атаки и вид урона взяты из текста.
    .save = Спасбросок и вид урона взяты из текста.
    .offer = В тексте сказано иначе. Заполнить по тексту
step-type = Вид урона
step-hit = К атаке
step-roll = Бросок
step-dc = Сл
step-ability = Характеристика
step-on-save = При успехе
on-save-half = Половина
on-save-none = Без урона
rules-add = Правило или черта
rules-add-turn = Правило на весь ход
rule-dice = Кости
rule-own-type = Как у шага
rule-idle = Здесь ничего не даёт.
    .wrong-step = Ничего не даёт: нет шага, на который это действует.
    .repeated = Ничего не даёт: это правило уже действует и само с собой не складывается.
    .already-rolled = Ничего не даёт: атака уже так и бросается.
    .no-advantage = Ничего не даёт: у этой атаки нет преимущества.
    .no-crits = Ничего не даёт: у цели иммунитет к критам.
    .no-save = Ничего не даёт: цель здесь не делает спасбросков.
    .no-later-attack = Ничего не даёт: следующей атаки в этом ходу нет.
    .cannot-fall = Ничего не даёт: цель нельзя сбить с ног.
    .no-nonmagical-defence = Ничего не даёт: цель и от немагического оружия получает полный урон.
    .immune = Ничего не даёт: у цели иммунитет к этому урону.
    .not-the-action = Ничего не даёт: бонусное действие не входит в действие «Атака».
    .not-melee = Ничего не даёт: нужна рукопашная атака.
rule-shares-use = Раз в ход: сработает здесь, только если не потрачено на шаге { $step }. Нужен второй раз — добавьте «Другой урон раз в ход».
rule-wrong-weapon = По правилам это не работает с оружием «{ $weapon }», но здесь всё равно учтено.
rule-other-edition = «{ $other }» — то же самое в другой редакции. Учтены оба правила, поэтому уберите одно.
spend = Когда применять
spend-first-hit = При первом попадании
spend-best-play = С лучшей тактикой
compare-rounds = За сколько раундов убить
summary-attack = атака { $bonus }
summary-attacks = { $times } { $times ->
        [one] атака
        [few] атаки
       *[other] атак
    } по { $dice }
summary-times = { $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    } по { $dice }
summary-save = Сл { $dc } { $ability }
summary-save-negates = при успехе без урона
summary-auto = без броска
summary-best-play = с лучшей тактикой

## The result

compare-verdict = Лучше { $name }: { $mean } урона за ход{ $against } — на { $margin } больше, чем { $rival }.
compare-verdict-only = Лучше { $name }: { $mean } урона за ход{ $against }. Остальное цель не берёт.
compare-verdict-alone = { $name }: { $mean } урона за ход{ $against }. Шанс снять { input-hp } за один ход — { $kill }.
compare-verdict-tie = Разницы нет: { $name } наносят по { $mean } урона за ход{ $against }.
compare-verdict-nothing = Цель не получает урона: любой бросок урона даёт 0 или меньше.
    .defended = Защиту цели ничем не пробить: { $defences }.
compare-verdict-empty = Для начала добавьте атаку, спасбросок или урон без броска.
compare-immune = { $name }: у цели иммунитет к этому виду урона ({ $kind }).
    .nonmagical = { $name }: оружие не магическое, и его урон ({ $kind }) цели не вредит.
compare-against = против { $defences }
    .save = спасброска { $save }
compare-kill = Добивать лучше вариантом { $name }: шанс снять { input-hp } { $when } — { $chance }, у { $rival } — { $other }.
    .alone = { $name }: шанс снять { input-hp } { $when } — { $chance }.
    .tie = У вариантов { $name } и { $rival } шанс снять { input-hp } { $when } одинаковый: { $chance }.
    .never = Ни один вариант не снимет { input-hp } { $when }.
    .turn = за один ход
names-and-others = { $name } и ещё { $count } { $count ->
        [few] варианта
       *[other] вариантов
    }
leads-alone = { $name } лучше { $ranges }
leads-level = { $name } наравне { $ranges }
range-all = при любом КД
range-up-to = при КД до { $ac }
range-from = при КД от { $ac }
range-at = при КД { $ac }
range-between = при КД { $from }–{ $to }
compare-chart = Что показывает график
compare-chart-mean = Урон
compare-chart-distribution = Разброс
compare-chart-kill-by-round = Шанс по раундам
compare-chart-kill-by-ac = Убить за ход
compare-key-leads = Полоса вдоль оси показывает, какой вариант лучше при каждом КД.
compare-key-hp = Вертикальная линия — хиты цели.
axis-turn-damage = Средний урон за ход
axis-damage = Урон за ход
axis-damage-chance = Шанс нанести столько
axis-round = Раунд
axis-kill-in-turn = Шанс снять { input-hp } за один ход
axis-kill-by-round = Шанс снять { input-hp } к концу раунда
compare-table = Цель: КД { $ac }, { input-hp }
    .option = Вариант
    .mean = Средний урон
    .behind = Отставание
    .typical = Урон в 8 ходах из 10
    .nothing = Шанс не нанести урон
    .kill = Убить за ход
    .kill-by = Убить за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[other] { $rounds } раундов
    }

## Best play

policy-gain = В варианте { $name } лучшая тактика даёт на { $gain } ({ $percent }) больше, чем если тратить сразу.
policy-no-gain = В варианте { $name } выжидать незачем: тратьте при первом попадании.
policy-first-hit = применяйте при первом попадании
policy-hold-for-crit = ждите крита, а на последней атаке применяйте при любом попадании
policy-attack = на { $number }-й атаке
policy-attacks = на атаках { $first }–{ $last }
policy-bonus-attack = на бонусной атаке
policy-crit-only = берегите для крита
policy-either = { $hit }, а при крите { $crit }
policy-spend = применяйте при любом попадании
policy-hold = берегите
policy-reroll = перебрасывайте, если на костях { $total } или меньше
policy-if-vexed = с преимуществом от Подавления
    .not = без преимущества от Подавления
policy-if-prone = цель сбита с ног
    .not = цель на ногах
policy-if-earned = бонусная атака получена
    .not = бонусной атаки ещё нет
policy-if-taken = бонусное действие потрачено
    .not = бонусное действие свободно
policy-if-holding = правило «{ $rule }» ещё в запасе
    .not = правило «{ $rule }» уже применено

## How it is calculated

compare-explain = Шаги идут по порядку, и все исходы хода подсчитываются точно. Ниже показан один бросок каждого шага — без правил «раз в ход» и без последствий прежних бросков; в итогах всё это учтено.
compare-step-attack = { $dice }: шанс попасть { $lands } (крит — { $crits }); попадание даёт { $hit }, крит — { $crit }, промах — { $miss }
compare-step-save = { $dice }: шанс провала спасброска { $lands }; провал даёт { $hit }, успех — { $miss }
compare-step-auto = { $dice }: каждый раз { $hit }
formula-kill = шанс убить за один ход = { $value }
compare-explain-damage = Единица — всегда промах; крит всегда попадает и удваивает кости. Урон каждого вида не бывает меньше 0; он делится пополам при успешном спасброске, ещё раз — при сопротивлении и удваивается при уязвимости, каждый раз с округлением вниз. Перебросы и минимумы действуют только на собственные кости шага.
compare-explain-play = Лучшая тактика даёт наибольший средний урон, но не обязательно наибольший шанс убить. Доп. кости заявляют, когда уже известно, попадание это или крит, а переброс — когда видны кости.
compare-explain-limits = Бонусная атака после крита идёт последней и заменяет ещё не сделанный шаг бонусного действия, если наносит больше. В шаге «Урон без броска» кости урона бросаются для каждого повтора отдельно. Легендарное сопротивление, реакции и регенерация не учитываются. Все ячейки и кости доступны в этом одном ходу; на несколько раундов их распределяет раздел «Бой».
compare-assumptions = Цель одна. Каждый раунд повторяет тот же ход заново: ничего не переносится и не расходуется. Атаки рукопашные, если не отмечено иное; правило учитывается, даже если его требования, например тяжёлое оружие, не выполнены.

## Examples

example-spell-or-cantrip = Заклинание или заговор?
    .option-1 = Нанесение ран
    .option-2 = Электрошок
example-cantrip-or-sword = Заговор или меч?
    .option-1 = Электрошок
    .option-2 = Меч с −5/+10
    .option-3 = Просто меч
example-power-attack = Брать ли −5/+10?
    .option-1 = Обычный удар
    .option-2 = Удар с −5/+10
example-two-weapon-rogue = Плут с двумя клинками
    .option-1 = Два коротких меча
    .option-2 = Рапира с преимуществом
    .option-3 = Рапира
example-mastery-fighter = Воин с приёмами 2024
    .option-1 = Двуручный меч, Задевание
    .option-2 = Молот, Опрокидывание
    .option-3 = Рапира, Подавление
example-fireball = Огненный шар
    .option-1 = Огненный шар
    .option-2 = Палящий луч
    .option-3 = Волшебная стрела
example-eldritch-blast = Мистический заряд
    .option-1 = Мистический заряд
    .option-2 = С Мучительным взрывом
    .option-3 = Ещё и со Сглазом
example-eight-attacks = Восемь атак
    .option-1 = При первом попадании
    .option-2 = С лучшей тактикой
example-from-scratch = Начать с нуля
