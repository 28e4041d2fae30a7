builds-tab = Анализ
builds-tab-compare = Сравнение
    .title = Genshin Impact: сравнение сборок
builds-tab-formula = Формула
    .title = Genshin Impact: из чего складывается урон
builds-tab-worth = Что качать
    .title = Genshin Impact: что даст следующий стат
builds-tab-ranking = Рейтинг
    .title = Genshin Impact: рейтинг оружия и основных статов

## Controls

build = Сборка { $number }
build-duplicate = Скопировать сборку
    .open = Сравнить с копией
build-remove = Удалить эту сборку
build-name = Название
builds-together = Менять все сборки сразу
build-way = С чего начать
build-way-totals = Мои статы
build-way-generic = Условный
build-way-real = Персонаж
build-typed = Ваши статы
    .help = Введите числа с экрана подробных характеристик. Бонус урона — для стихии вашего удара.
build-generic = Условный персонаж
build-character = Персонаж
    .more = Стихия, уровень, базовые статы
    .pick = Выбрать персонажа
    .kit = С пассивками и созвездиями
    .plain = Только базовые статы и множители
    .own = В моём инвентаре
    .sample = В примере инвентаря
    .afresh = Настроить персонажа заново
build-base-atk = Базовая атака персонажа
build-base-hp = Базовое HP
build-base-def = Базовая защита
build-element = Стихия
build-level = Уровень
    .fact = уровень { $level }
build-ascended = С возвышением на этом уровне
    .not = { $level } без возвышения
build-constellation = Созвездие
build-talents = Уровни талантов без учёта созвездий.
    .fact = таланты { $levels }
build-effects = Эффекты: { $name }
    .none = Нет
    .off = эффекты выключены
build-weapon = Оружие
    .pick = Выбрать оружие
weapon-generic = Условное оружие
    .with = Оружие на { $stat }
    .about = Любая базовая атака и доп. стат
weapon-level = Уровень оружия
    .fact = оружие { $level }-го уровня
weapon-ascended = Оружие возвышено на этом уровне
weapon-refinement = Пробуждение
weapon-atk = Атака оружия
weapon-stat = Доп. стат
weapon-value = Сколько
weapon-kind = Тип оружия
build-artifacts = Артефакты
build-add-set = Добавить сет
set-pieces = Предметов
set-pieces-2 = 2 предмета
set-pieces-4 = 4 предмета
build-substats = Доп. статы
substats-none = Нет
    .fact = без доп. статов
substats-rolls = Проки вручную
    .fact = проки заданы вручную
    .help = Прок — одно среднее повышение доп. стата на артефакте 5★.
substats-budget = Лучший расклад проков
    .fact = свой запас проков
    .help = Прок — одно среднее повышение доп. стата. Стандарт сообщества KQMS даёт каждому стату по 2 и распределяет ещё 20.
    .own = свободных проков: { $free }, в каждом стате: { $each }, предел: { $cap }, минус за основной стат: { $penalty }
substats-values = Суммы с моих артефактов
    .fact = заданные доп. статы
budget-free = Свободные проки
budget-each = Проков в каждом стате
budget-cap = Предел на один стат
budget-penalty = Минус за основной стат
build-min-er = Минимум восст. энергии
    .fact = ВЭ ≥ { $er }
build-more = Значения основных статов и проки
    .values = Основные статы берутся для 5★ +20, если не ввести другое значение.
    .usual = обычные для 5★ +20
build-buffs = Баффы
build-add-team = Бафф от отряда
build-add-bonus = Свой бонус
bonus-stat = Стат
bonus-value = Сколько
bonus-more = Когда действует
    .always = на любой удар
bonus-kind = Тип удара
bonus-element = Стихия
bonus-any = Все
bonus-of = В % от
bonus-fixed = Просто число
bonus-above = Сверх
bonus-cap = Не больше
build-rotation = Удар или ротация
    .usual = Вернуть обычную ротацию
    .lines = Изменить удары ({ $count })
    .standard = обычная ротация
    .own = ваша ротация
action-add = Добавить удар
    .custom = Удар со своим множителем
    .reactions = Реакции
action-only = Считать один удар
action-hit = Удар
action-count = Сколько раз
action-multiplier = Талант, %
action-scaling = От
action-reaction = Реакция
action-none = Нет
action-own = Как обычно
enemy = Враг
    .fact = враг { $level }-го уровня, сопротивление { $res }
    .settings = уровень { $level }, сопротивление { $res }
enemy-level = Уровень врага
enemy-res = Сопротивление врага

## Compare

axis-build = Сборка
axis-average-damage = Средний урон
builds-verdict = Лучше «{ $name }»: в среднем { $damage } урона — на { $lead } больше, чем «{ $rival }».
    .unlike = Удары у сборок разные, сравнивать их нельзя: «{ $name }» — { $damage } урона, «{ $rival }» — { $other }.
builds-verdict-one = { $name }: в среднем { $damage } урона.
builds-verdict-alone = Лучше «{ $name }»: в среднем { $damage } урона. Остальные сборки урона не наносят.
builds-verdict-level = Разницы нет: «{ $name }» и «{ $rival }» наносят в среднем по { $damage } урона.
builds-no-damage = Урона нет. Проверьте удары, их число и множители.
builds-damage-table = Урон
builds-stats-table = Статы с учётом эффектов
builds-mains = Часы / кубок / корона
damage-average = В среднем
damage-non-crit = Без крита
damage-crit = С критом
    .share = { $share } ударов
damage-total = Всего
damage-gain = Вклад снаряжения
    .detail = к { $damage } с базовыми статами, цветком и пером
substat-rolls = { $rolls } { $rolls ->
        [one] прок
        [few] прока
       *[other] проков
    }
    .flat = { $rolls } + { $flat } плоск.
builds-short-of-er = { $name }: { $wanted } ВЭ не набрать, поэтому взят максимум — { $most }.
builds-idle-reaction = { $element } урон не вызывает реакцию «{ $reaction }» и посчитан без неё.
builds-locked-hit = Удар «{ $hit }» не учтён: нужно созвездие { $constellation }.

## Formula

formula-line = Какой удар разобрать
    .fact = Удар № { $number }: { $hit }
formula-verdict = { $hit }: в среднем { $damage } урона. Снаряжение, баффы и криты дают { $gain }.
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
    .verdict = { $name }: лучший следующий прок — «{ $stat }», это { $gain } к урону.
worth-step-main = Основной стат
    .axis = Какой по счёту основной стат
    .verdict = { $name }: из основных статов выгоднее всего «{ $stat }», это { $gain } к урону.
worth-next = Дальше — «{ $stat }»: { $gain }.
worth-nothing = Ни один стат артефактов не повышает этот урон.
axis-worth = Прибавка к урону
worth-table = Сколько на деле даст ещё один
    .for = за { $amount }

## Ranking

ranking-weapons = Какое оружие сравнивать
ranking-weapons-listed = Из моих сборок
ranking-weapons-all = Всё: 4★ R5, 5★ R1
ranking-choice = Вариант
ranking-verdict = Лучше «{ $holder }» и { $mains }: в среднем { $damage } урона.
ranking-nothing = Ни одно сочетание основных статов не даёт нужного ВЭ с такими проками. Снизьте минимум ВЭ или число проков.
ranking-typed = По одним итоговым статам рейтинг не составить. Выберите персонажа — условного или из игры.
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
builds-explain-gain = Прибавка считается относительно тех же ударов без критов — только с базовыми статами, цветком и пером.
builds-explain-budget = Проки из запаса распределяются перебором, который отсеивает все остальные варианты, так что лучше распределить их нельзя. Проки, которые ничего бы не дали, не показаны.
builds-assumptions = Каждый эффект включён или выключен на всю ротацию — как показывает его переключатель, а реакция в строке срабатывает на каждом её ударе. Время, энергия и ауры на врагах не учитываются. Лунные и Звёздные реакции не учтены.

example-six-steps = Шесть шагов к +306%
example-elemental = Стихийный урон
example-elemental-farmed = Стихийный, с допами
example-physical = Физ. урон
example-physical-farmed = Физ., с допами
example-sands-without-atk = Часы без атаки
example-ayaka-goblet = Кубок Аяки
example-raiden-weapons = Оружие Райдэн
example-raiden-burst = Ульта Райдэн
example-raiden-skill = Навык Райдэн
