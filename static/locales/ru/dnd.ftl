ac = Класс доспеха (КД)
    .help = Сколько нужно набрать на броске атаки.
attack-bonus = Бонус атаки
    .help = Прибавка к к20: обычно мастерство и характеристика.
damage-dice = Кости урона
damage-modifier = Модификатор урона
    .help = Прибавляется к попаданию сверх числа в поле костей. Крит его не удваивает.
roll-normal = Обычный
roll-advantage = Преимущество
roll-disadvantage = Помеха
outcome-miss = Промах
outcome-hit = Попадание
outcome-crit = Крит
axis-ac = Класс доспеха
axis-z = z — сколько нужно выбросить на к20
axis-coefficient = Коэффициент: урон относительно среднего броска
axis-mean-damage = Средний урон
input-ac = КД { $ac }
input-attack-bonus = Бонус атаки { $bonus }
input-dice = Кости { $dice }
input-modifier = Модификатор { $modifier }
input-dialect = запись костей как в { $dialect }

## Curves

curves-title = D&D 5e: сколько даёт преимущество
curves-verdict = Против КД { $ac } атака наносит в среднем { $normal }: с преимуществом — { $advantage } ({ $gain }), с помехой — { $disadvantage } ({ $loss }).
curves-verdict-nothing = Эта атака не наносит урона ни при каком броске.
curves-chart-coefficient = Коэффициент
curves-chart-damage = Урон по КД
curves-chart = Что показывает график
curves-key = z — это КД цели минус ваш бонус атаки. При коэффициенте 1 атака наносит в среднем столько, сколько выпадает на костях.
curves-table = Попадание на { $z } и выше
curves-roll = Бросок
curves-coefficient = Коэффициент
curves-note-flat = Число в поле костей считается модификатором: всего выходит { $modifier }, и крит его не удваивает.
curves-note-no-dice = Без костей, прибавляющих урон, коэффициента нет, поэтому на графике средний урон.
curves-note-floored = Часть бросков даёт меньше 0; они считаются за 0.
curves-explain-z = Наименьшее число для попадания z = { $ac } − { $bonus }, но не меньше 2 и не больше 20: на 1 всегда промах, на 20 всегда попадание. Здесь z = { $z }. С преимуществом берётся больший из двух к20, с помехой — меньший. На 20 кости бросаются дважды, поэтому в среднем они учитываются K = P(попадание) + 2·P(крит) раз.
curves-explain-mean = При среднем костей y = { $y } и модификаторе m = { $m } средний урон равен y·K + m·(1 − P(промах)). Коэффициент — это средний урон, делённый на y.
curves-explain-floored = Здесь урон округляется или упирается в 0, поэтому он берётся из полного распределения: попадание даёт в среднем { $hit }, крит — { $crit }. Каждое число умножается на свою вероятность.
curves-formula-mean = среднее = { $terms } = { $mean }
curves-faces = Вероятность каждой грани к20
curves-face = Грань
curves-assumptions = Один бросок атаки, крит только на 20. Крит удваивает кости, но не модификатор; урон не бывает меньше 0. Сопротивления, черты и умения здесь не учитываются.
example-inflict-wounds = «Нанесение ран» против лат
example-shocking-grasp = «Электрошок» против лат
example-power-attack-sword = Меч с −5/+10
example-weak-dagger = Кинжал при низкой Силе

## Dice

rolls-title = Кости: точные шансы
rolls-expression = Бросок { $number }
rolls-add = Добавить бросок
rolls-target = Нужно выбросить
    .help = Сложность, КД или хиты. Оставьте поле пустым, чтобы сравнить средние.
rolls-take-target = Подставить { $number } из текста
input-target = Нужно выбросить { $goal }
rolls-fractions = Показать таблицу точных дробей
rolls-dialect = Дайс-роллер
    .help = Как читать неоднозначную запись. Роллеры по-разному понимают <2, r, k3, d% и 10d10>8.
rolls-notation = Что можно вводить
    .keep = оставить наибольшие, наименьшие; отбросить
    .reroll = переброс один раз; до успеха
    .floor = каждая кость даёт не меньше 3
    .explode = взрыв на максимуме; на 5 и выше
    .arithmetic = арифметика; дробь округляется вниз в самом конце
    .compare = шанс, что условие выполнится
    .count = сколько костей дали 8 и больше; за вычетом единиц (в Foundry — cs>=8)
    .conditional = если, то, иначе
    .named = бросить один раз, а использовать дважды
    .faces = кости Fate; свои грани; число костей по броску
    .set = лучшие из разных бросков
    .pasted = текст из чата или блока характеристик
rolls-chart = Что показывает график
rolls-chart-exactly = Ровно
    .axis = Шанс выбросить ровно столько
rolls-chart-at-least = Не меньше
    .axis = Шанс выбросить не меньше
rolls-chart-at-most = Не больше
    .axis = Шанс выбросить не больше
axis-result = Результат
rolls-verdict = «{ $name }» даёт в среднем { $mean }, обычно — от { $low } до { $high }.
rolls-verdict-constant = «{ $name }» всегда даёт { $value }.
rolls-verdict-duel = «{ $name }» выгоднее: в среднем { $mean } — на { $lead } больше, чем «{ $rival }».
rolls-verdict-level = «{ $name }» даёт в среднем { $mean } — столько же, сколько «{ $rival }».
rolls-verdict-odds = Шанс выиграть — { $higher }, проиграть — { $lower }.
rolls-deed-target = даёт { $goal } с шансом { $chance }
rolls-deed-check = удаётся с шансом { $chance }
rolls-verdict-chance = Бросок «{ $name }» { $deed }.
rolls-verdict-contest = Лучший бросок — «{ $name }»: он { $deed }, а «{ $rival }» — { $chance }.
rolls-verdict-same-chance = Бросок «{ $name }» { $deed }, как и «{ $rival }».
rolls-success = Шанс успеха
    .target = Шанс выбросить { $goal }
    .chance = Шанс
rolls-outcome-success = Успех
rolls-outcome-failure = Провал
rolls-note-dialects = В { $dialects } запись «{ $name }» означает другое.
rolls-table = Чего ждать от броска
    .dice = Бросок
    .mean = Среднее
    .deviation = Стандартное отклонение
    .min = Минимум
    .quantile = { $percent }% бросков — не выше
    .median = Медиана
    .max = Максимум
formula-mean = среднее = { $value }
formula-variance = дисперсия = { $value }
rolls-explain = Случайных бросков здесь нет: все исходы подсчитаны в целых числах. Шанс результата — число его исходов, делённое на число всех исходов.
rolls-explain-quantiles = Отклонение — квадратный корень из дисперсии. «Обычно» — это хотя бы 8 бросков из 10: от результата, который не превышают 10% бросков, до того, который не превышают 90%.
rolls-assumptions = Кости честные и независимые. Дроби сохраняются до конца броска и затем округляются вниз (в Avrae — к нулю). Спорные записи читаются как в { $dialect }, если по броску не видно, откуда он. Натуральные 1 и 20 здесь ничем не особенны. На широком графике скрыты хвосты с вероятностью меньше 0,02%; в таблице они есть.
example-ability-scores = Броски характеристик
example-skill-check = Указание и Надёжный талант
    .option-1 = Указание и Надёжный талант
    .option-2 = Указание
example-opposed-check = Встречная проверка
    .option-1 = Захват
    .option-2 = Захват в ярости
example-concentration-save = Концентрация под Огненным шаром
    .option-1 = Концентрация
    .option-2 = С Боевым заклинателем
example-success-pool = Пул костей
example-advantage-roll = Преимущество
example-greatsword-greataxe = Двуручный меч или секира
example-weapon-fighting = Сражение большим оружием
example-exploding-dice = Взрывающиеся кости
example-stat-block = Из блока характеристик
example-thousand-dice = Тысяча костей

# The header names this view from the first one.

lead-turn = Собрать из этой атаки целый ход
    .of-fight = Сравнить один ход при разных КД
lead-fight = Разыграть эти ходы в целом бою
    .of-builds = Испытать эти билды в одном бою против любого монстра
