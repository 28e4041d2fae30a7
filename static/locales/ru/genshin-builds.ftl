builds-tab = Анализ
builds-tab-compare = Сравнение
    .title = Genshin Impact: сравнение сборок
builds-tab-formula = Формула
    .title = Genshin Impact: из чего складывается урон
builds-tab-worth = Статы
    .title = Genshin Impact: что даст следующий стат
builds-tab-ranking = Рейтинг
    .title = Genshin Impact: рейтинг оружия и основных статов

## Controls

build = Сборка { $number }
build-duplicate = Копировать эту сборку
    .open = Сравнить с копией
build-remove = Удалить эту сборку
build-name = Название
builds-together = Менять все сборки сразу
build-way = Как задать
build-way-totals = Итоговые статы
build-way-generic = Условный
build-way-real = Персонаж
build-typed = Экран характеристик
    .help = Введите числа с экрана подробных характеристик. Бонус урона — для стихии вашего удара.
build-generic = Условный персонаж
build-character = Персонаж
    .more = Стихия, уровень, базовые HP и защита
    .pick = Выбрать персонажа
    .kit = Со всеми талантами и созвездиями
    .plain = Только базовые статы и множители
build-base-atk = Базовая атака персонажа
build-base-hp = Базовое HP
build-base-def = Базовая защита
build-element = Стихия
build-level = Уровень
    .fact = уровень { $level }
build-ascended = С возвышением на этом уровне
build-constellation = Созвездие
build-talents = Уровни талантов без прибавки от созвездий.
    .fact = таланты { $levels }
build-effects = Эффекты: { $name }
    .none = Нет
build-weapon = Оружие
    .pick = Выбрать оружие
weapon-generic = Условное оружие
    .with = Оружие на { $stat }
    .about = Любая базовая атака и доп. характеристика
weapon-level = Уровень оружия
weapon-ascended = Оружие возвышено на этом уровне
weapon-refinement = Пробуждение
weapon-atk = Атака оружия
weapon-stat = Доп. стат
weapon-value = Его значение
weapon-kind = Тип оружия
build-artifacts = Артефакты
build-add-set = Добавить набор
set-pieces = Предметов
set-pieces-2 = 2 предмета
set-pieces-4 = 4 предмета
build-substats = Доп. статы
substats-none = Нет
    .fact = без доп. статов
substats-rolls = Проки вручную
    .fact = проки заданы вручную
    .help = Прок — одно среднее повышение доп. стата на артефакте 5★.
substats-budget = Запас проков, лучшее распределение
    .fact = свой запас проков
    .help = Прок — одно среднее повышение доп. стата. Стандарт сообщества KQMS даёт каждому стату по 2 и распределяет ещё 20.
substats-values = Суммы, как на артефактах
    .fact = заданные доп. статы
budget-free = Свободные проки
budget-each = Проков в каждом стате
budget-cap = Предел на один стат
budget-penalty = Минус за основной стат
build-min-er = Минимум восст. энергии
    .fact = ВЭ от { $er }
build-more = Ещё о снаряжении
    .values = Основные статы берутся для 5★ +20, если не ввести другое значение.
build-buffs = Усиления
build-add-team = Усиление от отряда
build-add-bonus = Свой бонус
bonus-stat = Стат
bonus-value = Величина
bonus-more = Условия и пересчёт
bonus-kind = Тип удара
bonus-element = Стихия
bonus-any = Все
bonus-of = В % от
bonus-fixed = —
bonus-above = Сверх
bonus-cap = Не больше
build-rotation = Удар или ротация
    .usual = Вернуть обычную ротацию
    .lines = Ротация: { $count } { $count ->
        [one] строка
        [few] строки
       *[other] строк
    }
action-add = Добавить удар
    .custom = Удар со своим множителем
    .reactions = Реакции
action-only = Выбрать один удар
action-hit = Удар
action-count = Сколько раз
action-multiplier = Талант, %
action-scaling = От
action-reaction = Реакция
action-none = Нет
action-own = Как есть
enemy = Противник: уровень { $level }, сопротивление { $res }
    .fact = противник { $level }-го уровня, сопротивление { $res }
enemy-level = Уровень противника
enemy-res = Сопротивление противника

## Compare

axis-build = Сборка
axis-average-damage = Средний урон
builds-verdict = Лучший вариант — { $name }: в среднем { $damage } урона, на { $lead } больше, чем { $rival }.
    .unlike = Удары у сборок разные.
builds-verdict-one = { $name }: в среднем { $damage } урона, { $gain } к базовой атаке с пером.
builds-verdict-alone = { $name }: в среднем { $damage } урона, остальные сборки урона не наносят.
builds-verdict-level = { $name } и { $rival } равны: в среднем { $damage } урона.
builds-no-damage = Урона нет. Проверьте удары, их число и множители.
builds-damage-table = Урон
builds-stats-table = Характеристики с учётом эффектов
builds-mains = Часы / кубок / корона
damage-average = В среднем
damage-non-crit = Без крита
damage-crit = С критом
    .share = { $share } ударов
damage-total = Всего
damage-gain = К базовой атаке
    .detail = к { $damage } при базовой атаке с пером
substat-rolls = { $rolls } { $rolls ->
        [one] прок
        [few] прока
       *[other] проков
    }
    .flat = { $rolls } + { $flat } плоск.
builds-short-of-er = { $name }: { $wanted } ВЭ не набрать, поэтому сборка показана с максимально возможным — { $most }.
builds-idle-reaction = Удар типа «{ $element }» не вызывает реакцию «{ $reaction }» и посчитан без неё.
builds-locked-hit = Удар «{ $hit }» не учтён: нужно созвездие { $constellation }.

## Formula

formula-line = Какой удар разобрать
formula-verdict = { $hit }: в среднем { $damage } урона. { $name } даёт { $gain } к базовой атаке с пером.
formula-rotation = Ротация: всего { $damage }
axis-factor = Множитель
axis-running-damage = Урон после каждого множителя
factor-talent = Талант
factor-reaction-base = Базовый урон реакции
factor-bonus = Бонус урона
factor-crit = Крит
factor-defence = Защита врага
factor-resistance = Сопротивление
factor-reaction = Реакция
source-base = { $origin }: база
source-term = От { $stat } ({ $total })
source-added = Реакция добавляет к каждому удару
source-mastery = Мастерство стихий { $em }
source-strength = Множитель реакции
source-levels = Ваш уровень и уровень врага
source-converted = от { $stat }
source-ascension = Возвышение
source-free = Свой бонус
    .named = Свой бонус: { $stat }

## Stat worth

worth-step = Что добавляем
worth-step-roll = Прок доп. стата
    .axis = Какой по счёту прок
    .verdict = { $name }: лучший следующий прок — { $stat }, { $gain } к урону; { $nth }-й даст уже { $last }.
worth-step-main = Основной стат
    .axis = Какой по счёту основной стат
    .verdict = { $name }: лучший следующий основной стат — { $stat }, { $gain } к урону; третий даст уже { $last }.
worth-next = На втором месте — { $stat }: { $gain }.
worth-nothing = Ни один стат артефактов не повышает этот урон.
axis-worth = Прибавка к урону
worth-table = Сколько на деле даст ещё один
    .for = за { $amount }

## Ranking

ranking-weapons = Какое оружие сравнивать
ranking-weapons-listed = Из сборок
ranking-weapons-all = Всё: 4★ R5, 5★ R1
ranking-choice = Вариант
ranking-verdict = Лучший вариант из { $count } — { $choice }, в среднем { $damage } урона.
    .next = Следом — { $choice } ({ $behind }).
ranking-nothing = Ни одно сочетание основных статов не даёт нужного ВЭ с такими проками. Снизьте минимум ВЭ или число проков.
ranking-typed = У итоговых статов нет оружия и основных статов для рейтинга. Задайте условного или настоящего персонажа.
ranking-unfit = Пропущено вариантов, которым не хватает ВЭ или места для проков: { $count }.
ranking-key = Каждый вариант — часы / кубок / корона. «Другой» — любой основной стат, который ничего не даёт.
ranking-table = Топ-{ $shown } из { $count } и свободные проки каждого варианта
ranking-behind = Отставание
ranking-omits = не учтено: { $list }

## Explanation. ¶ separates lines.

builds-explain-hit = Удар
    .lines = урон = (Σ талант% × стат + прибавка) × (1 + Σ бонусов урона) × крит × защита × сопротивление × реакция ¶ сила атаки = базовая × (1 + Σ АТК%) + плоская ¶ крит = 1 + шанс × крит. урон, где шанс от 0 до 100% ¶ защита = (уровень + 100) / (уровень + 100 + (уровень врага + 100) × (1 − снижение) × (1 − игнорирование)) ¶ сопротивление = 1 − r/2 ниже 0; 1 − r ниже 75%; дальше 1 / (4r + 1)
builds-explain-reactions = Реакции; m — множитель реакции, L растёт с уровнем персонажа
    .lines = Пар, Таяние: × m × (1 + 2,78 МС / (1400 + МС) + бонус) ¶ Обострение, Разрастание: + m × L × (1 + 5 МС / (1200 + МС) + бонус) ¶ Остальные: m × L × (1 + 16 МС / (2000 + МС) + бонус) × сопротивление
builds-explain-conversions = Бонусы урона складываются, поэтому каждый следующий даёт меньше, чем написано. Стат, полученный пересчётом из другого, в новом пересчёте не участвует. Ваши числа — на вкладке «Формула».
builds-explain-gain = Прибавка считается относительно тех же ударов без критов — только с базовыми характеристиками, цветком и пером.
builds-explain-budget = Проки из запаса распределяются перебором, который отсеивает все остальные варианты, так что лучше распределить их нельзя. Проки, которые ничего бы не дали, не показаны.
builds-assumptions = Каждый эффект включён или выключен на всю ротацию — как показывает его переключатель, а реакция в строке срабатывает на каждом её ударе. Время, энергия и ауры на врагах не моделируются. Лунные и Звёздные реакции не учтены.

example-six-steps = Шесть шагов к +306%
example-elemental = Стихийный урон
example-elemental-farmed = Стихийный, с допами
example-physical = Физ. урон
example-physical-farmed = Физ., с допами
example-sands-without-atk = Часы без атаки
example-ayaka-goblet = Кубок Аяки
example-raiden-weapons = Оружие Райдэн
example-raiden-burst = Взрыв Райдэн
example-raiden-skill = Навык Райдэн
