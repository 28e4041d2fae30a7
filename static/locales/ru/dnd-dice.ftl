## The dice field

dice-reads-as = Это значит: { $reading }.
dice-use-fix = Исправить на { $fix }
dice-dialects-differ = Так это читает { $dialect }; в других программах иначе.
dice-other-reading = Читать как { $dialect }: { $reading }
dialect-roll20 = Roll20
dialect-foundry = Foundry
dialect-avrae = Avrae
note-approximate = Взрывы костей учтены лишь до некоторой глубины, поэтому результаты со знаком ≈ приближённые.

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
dice-unknown-word = «{ $part }» — не формула броска. Бонус пишите числом, преимущество — как 2к20kh1, а пометки — в [скобках].
dice-unknown-sign = Знак «{ $part }» здесь ничего не значит.
dice-fraction = Числа должны быть целыми. Чтобы умножить на полтора, напишите *3/2.
dice-zero-sides = У кости должна быть хотя бы одна грань.
dice-division-by-zero = Этот делитель может оказаться нулём.
dice-endless-reroll = Перебрасываются все грани, и бросок не кончится. Уменьшите их число или перебрасывайте один раз: ro.
dice-endless-explosion = Взрываются все грани, и бросок не кончится. Уменьшите их число.
dice-ambiguous-reroll = В Avrae нет просто r. Пишите ro, чтобы перебросить один раз, или rr, чтобы перебрасывать, пока не выпадет другое.
dice-modifier-order = «{ $part }» в таком порядке не поддерживается. Сначала пишите перебросы и минимумы, затем взрывы, затем выбор костей.
dice-unsupported = «{ $part }» здесь не поддерживается. Доступны суммы, выбор костей, перебросы, минимумы и взрывы.
dice-too-many-dice = За раз можно бросить не больше { $limit } костей.
dice-too-many-sides = У кости не может быть больше { $limit } граней.
dice-too-deep = Вложенность скобок — не больше { $limit }.
dice-value-too-large = Значения не могут превышать { $limit }.
dice-too-many-outcomes = Возможных результатов больше { $limit }. Возьмите меньше костей или граней.
dice-too-much-work = Точный ответ потребует слишком много времени или памяти. Возьмите меньше костей или граней.

## An expression in words

read-dice = { $count ->
        [one] { $count } кость
        [few] { $count } кости
       *[other] { $count } костей
    } с { $sides ->
        [one] { $sides } гранью
        [few] { $sides } гранями
       *[other] { $sides } гранями
    }
read-negated = минус { $value }
read-add = { $left } плюс { $right }
read-subtract = { $left } минус { $right }
read-multiply = { $left } умножить на { $right }
read-divide-down = { $left } разделить на { $right } с округлением вниз
read-divide-up = { $left } разделить на { $right } с округлением вверх
read-min = меньшее из двух: { $left } или { $right }
read-max = большее из двух: { $left } или { $right }
read-keep-highest = оставить { $count ->
        [one] { $count } наибольшую
        [few] { $count } наибольшие
       *[other] { $count } наибольших
    }
read-keep-lowest = оставить { $count ->
        [one] { $count } наименьшую
        [few] { $count } наименьшие
       *[other] { $count } наименьших
    }
read-drop-highest = отбросить { $count ->
        [one] { $count } наибольшую
        [few] { $count } наибольшие
       *[other] { $count } наибольших
    }
read-drop-lowest = отбросить { $count ->
        [one] { $count } наименьшую
        [few] { $count } наименьшие
       *[other] { $count } наименьших
    }
read-reroll-once = { $faces } перебросить один раз
read-reroll-until = { $faces } перебрасывать, пока не выпадет другое
read-count-only = считать только кости, где выпало { $faces }
read-ignore = отбросить кости, где выпало { $faces }
read-at-least = каждая даёт не меньше { $value }
read-at-most = каждая даёт не больше { $value }
read-explode = взрыв на { $faces }
read-explode-once = однократный взрыв на { $faces }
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
