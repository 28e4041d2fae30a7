## The dice field

dice-reads-as = Это значит: { $reading }.
dice-name = «{ $name }» — название, на бросок не влияет.
dice-use-fix = Исправить на { $fix }
dice-use-long-fix = Исправить
dice-ignored = В бросок не вошло: { $parts }.
dice-left-out = Эти кости из текста не учтены: { $dice }.
dice-rule-left-out = «{ $part }» не учтено: слова на бросок не влияют. Если это важно, запишите формулой.
dice-alternative = Посчитать вместо этого: { $name }
dice-dialects-differ = Так это читает { $dialect }; в других программах иначе.
dice-other-reading = Читать как { $dialect }: { $reading }
dialect-roll20 = Roll20
dialect-foundry = Foundry
dialect-avrae = Avrae
note-approximate = Очень длинные цепочки взрывов не учтены, поэтому результаты со знаком ≈ приближённые.

## Errors

dice-error-place = { $cause } См. символ { $place }.
dice-error-fix = { $cause } Может быть, { $fix }?
dice-empty = Введите кости, например 2к6+3.
dice-missing-value = Здесь не хватает числа или костей.
dice-missing-operator = Здесь не хватает знака, например + или *.
dice-missing-sides = Укажите, сколько у кости граней.
dice-missing-number = После этого модификатора нужно число.
dice-unclosed-bracket = Эта скобка не закрыта.
dice-unopened-bracket = Эта скобка ничего не закрывает.
dice-unknown-word = «{ $part }» — не часть формулы. Если это бонус, напишите его числом; если пометка — возьмите в [скобки].
dice-unknown-sign = Знак «{ $part }» здесь ничего не значит.
dice-fraction = В «{ $part }» нужны целые числа. Округлите через floor( ) или умножьте сам бросок, например 2к6*1,5.
dice-zero-sides = У кости должна быть хотя бы одна грань.
dice-division-by-zero = Этот делитель может оказаться нулём.
dice-endless-reroll = Перебрасываются все грани, и бросок не кончится. Сузьте условие переброса или перебрасывайте один раз: ro.
dice-endless-explosion = Взрываются все грани, и бросок не кончится. Сузьте условие взрыва.
dice-ambiguous-reroll = В Avrae нет просто r. Пишите ro, чтобы перебросить один раз, или rr, чтобы перебрасывать, пока не выпадет другое.
dice-modifier-order = «{ $part }» в таком порядке не поддерживается. Сначала пишите перебросы и минимумы, затем взрывы, затем выбор костей.
dice-unsupported = «{ $part }» в таком виде не поддерживается. Доступные записи — на вкладке «Кости», в разделе «Что можно вводить».
dice-too-many-dice = За раз можно бросить не больше { $limit } костей.
dice-too-many-sides = У кости не может быть больше { $limit } граней.
dice-too-deep = Вложенность скобок — не больше { $limit }.
dice-value-too-large = Значения не могут превышать { $limit }.
dice-too-many-outcomes = Возможных результатов больше { $limit }. Возьмите меньше костей или граней.
dice-too-much-work = Точный ответ потребует слишком много времени или памяти. Возьмите меньше костей или граней.
dice-too-many-terms = В броске может быть не больше { $limit } чисел и костей. Одинаковые кости пишите вместе, например 20к6.
dice-none = В этом тексте нет костей. Введите их, например 2к6+3, или вставьте строку, где указан урон.
dice-placeholder = «{ $part }» подставляется из листа персонажа или по запросу, а самого значения в тексте нет. Напишите на этом месте число или кости.
dice-rule-in-words = Похоже, «{ $part }» должно менять бросок, но слова на него не влияют. Запишите это формулой (8к6/2, 4к6dl1, 2к6ro1, 2к20kh1), а название отделите двоеточием.
dice-no-leading-d20 = «{ $part }» действует на бросок, который начинается с одной к20. Лучший из двух любых бросков пишется так: max(2к6, 2к6).
dice-dash-or-minus = Непонятно, минус это или тире. Минус пишите без пробелов, название — перед двоеточием, пометку — после #.
dice-several-rolls = Здесь несколько бросков. Сложите их через + или введите каждый в своё поле. Дробь в скобках пишите через точку.
dice-missing-otherwise = Укажите после двоеточия, что будет иначе: 1к20>=10 ? 2к6 : 0.
dice-chained-comparison = Сравнивать можно только два значения за раз. Для диапазона дайте броску имя: r = 1к20; (r >= 10) * (r <= 15).
dice-negative-count = Число костей может выйти меньше нуля. Ограничьте его, например (max(0, 1к4-2))к6.
dice-no-such-choice = Броска с таким номером в тексте нет: последний — №{ $limit }.

## An expression in words

read-dice = { $count ->
        [one] { $count } кость
        [few] { $count } кости
       *[other] { $count } костей
    } { $kind }
read-rolled-count = столько костей { $kind }, сколько даст { $count }
read-sides = { $sides ->
        [100] со { $sides } гранями
        [one] с { $sides } гранью
       *[other] с { $sides } гранями
    }
read-faces = с гранями { $faces }
read-set = броски [{ $members }]
read-set-of-dice = все кости из [{ $members }]
read-negated = минус { $value }
read-add = { $left } плюс { $right }
read-subtract = { $left } минус { $right }
read-multiply = { $left } умножить на { $right }
    .once = { $left } умножить на { $right } (бросок один)
read-divide-down = { $left } разделить на { $right } с округлением вниз
read-divide-up = { $left } разделить на { $right } с округлением вверх
read-min = меньшее из двух: { $left } или { $right }
read-max = большее из двух: { $left } или { $right }
read-divide = { $left } разделить на { $right }
read-remainder = остаток, если { $left } разделить на { $right }
read-floor = { $value } с округлением вниз
read-ceil = { $value } с округлением вверх
read-round = { $value } с округлением до ближайшего
read-towards-zero = { $value } с округлением к нулю
read-absolute = { $value } по модулю
read-check = успех (1), если { $test }
read-conditional = если { $test }, то { $then }; иначе { $otherwise }
read-named = { $name } — это { $roll }, бросается один раз; { $body }
read-magical = магический
read-past-resistance = в обход сопротивления
read-keep = оставить { $picks }
read-drop = отбросить { $picks }
read-highest = { $count ->
        [one] { $count } наибольшую
        [few] { $count } наибольшие
       *[other] { $count } наибольших
    }
read-lowest = { $count ->
        [one] { $count } наименьшую
        [few] { $count } наименьшие
       *[other] { $count } наименьших
    }
read-passing = те, где выпало { $threshold }
read-successes = считать, на скольких выпало { $threshold }
read-failures = { $successes }, и вычесть те, где выпало { $threshold }
read-or-more = { $number } или больше
read-or-less = { $number } или меньше
read-reroll-once = { $faces } перебросить один раз
read-reroll-until = { $faces } перебрасывать, пока не выпадет другое
read-count-only = считать только кости, где выпало { $faces }
read-ignore = отбросить кости, где выпало { $faces }
read-at-least = каждая даёт не меньше { $value }
read-at-most = каждая даёт не больше { $value }
read-explode = взрыв на { $faces }
read-explode-once = однократный взрыв на { $faces }
read-explode-one = добавить одну кость, если где-то выпало { $faces }
read-explode-penetrating = { $explosion }, каждая добавленная кость даёт на 1 меньше
read-explode-compound = взрыв на { $faces } с прибавкой к той же кости
read-explode-plain = { $explosion }, добавленные кости обычные
read-depth-of-die = { $explosion }, глубина расчёта — { $depth }
read-depth-of-pool = { $explosion }, глубина расчёта — { $depth } на все кости
read-no-face = «ни одна грань»

## Damage types

damage-untyped = Без вида
damage-bludgeoning = Дробящий
damage-piercing = Колющий
damage-slashing = Рубящий
damage-acid = Кислота
damage-cold = Холод
damage-fire = Огонь
damage-force = Силовое поле
damage-lightning = Электричество
damage-necrotic = Некротический
damage-poison = Яд
damage-psychic = Психический
damage-radiant = Излучение
damage-thunder = Звук
