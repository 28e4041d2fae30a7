search-title = Genshin Impact: лучшие сборки из инвентаря
search-chart = График
search-chart-builds = Лучшие сборки
search-chart-energy = Цена энергии

## Import

inventory-counts = { $artifacts ->
        [one] { $artifacts } артефакт
        [few] { $artifacts } артефакта
       *[other] { $artifacts } артефактов
    }, { $weapons } шт. оружия, { $characters ->
        [one] { $characters } персонаж
        [few] { $characters } персонажа
       *[other] { $characters } персонажей
    }
inventory-sample = Образец
    .note = Это образец инвентаря, созданный по игровым шансам выпадения. Загрузите свой, чтобы увидеть свои сборки.
inventory-import = Загрузить файл
    .uid = Это UID. Откройте этот адрес, скопируйте всю страницу и вставьте её сюда:
    .shrinks = Сейчас артефактов: { $old }, а в файле только { $new }. Заменить инвентарь?
    .drop = Файл можно и перетащить на страницу. Он останется на этом устройстве.
    .done = Загружено и сохранено на этом устройстве.
    .failed = { $cause } Ваш инвентарь не изменился.
    .no-artifacts = В файле нет ни одного пригодного артефакта.
    .no-game-data = Данные игры ещё не загрузились. Дождитесь их и повторите импорт.
    .unsaved = Браузер не дал его сохранить, поэтому он доступен только до закрытия страницы. Прежний инвентарь, если он был, остался в памяти браузера.
inventory-paste = Или вставьте текст
inventory-export = Выгрузить в GOOD
inventory-remove = Удалить
    .confirm = Удалить инвентарь с этого устройства?
inventory-damaged = Эта версия не может прочитать сохранённый инвентарь. Он останется на месте, пока вы не загрузите другой или не удалите его.
inventory-how = Где взять файл
    .good = Весь инвентарь: выгрузите файл GOOD (версии 1–3) из сканера вроде Inventory Kamera или Irminsul либо из настроек Genshin Optimizer.
    .enka = Только персонажи со стенда: откройте enka.network/api/uid/ с вашим UID на конце и сохраните или скопируйте страницу.
    .limit = Ограничения: до 32 МБ и до 50 000 артефактов в файле.
inventory-problems = Проблем в файле: { $count }
inventory-owned = Из моего инвентаря
    .detail = уровень { $level }, C{ $constellation }
inventory-search = Найти лучшее для этой сборки в инвентаре
section-artifacts = Артефакт № { $number }
section-weapons = Оружие № { $number }
section-characters = Персонаж № { $number }
flaw-not-an-entry = это не запись с полями.
flaw-missing = нет поля { $field }.
flaw-out-of-range = в поле { $field } стоит «{ $value }», а нужно целое число от { $min } до { $max }.
flaw-unknown-key = в поле { $field } не может стоять «{ $value }».
flaw-unknown = в данных игры нет «{ $value }» — возможно, это новинка.
flaw-main-stat = в этом слоте не бывает основного стата «{ $value }».
flaw-repeated-stat = доп. стат «{ $value }» повторяет другой стат этого артефакта.
flaw-too-many-substats = «{ $value }» — уже пятый доп. стат.
flaw-no-substats = у него нет доп. статов, а так не бывает.
flaw-impossible-value = значение «{ $value }» не получить никакими проками.
flaw-too-many-rolls = его доп. статам нужно больше проков, чем бывает на уровне { $value } (не больше { $max }).
flaw-wrong-ascension = возвышение { $value } не сходится с уровнем.
flaw-fix = Вероятно, имелось в виду { $fix }.
flaw-kept = Артефакт учтён без бонуса набора.
flaw-kept-bare = Артефакт учтён только с основным статом.
flaw-set-aside = Запись пропущена.

## Options

search-options = Основные статы, число сборок
search-top = Сколько сборок показать
search-sets = Наборы
search-sets-any = Любые
search-sets-4 = 4 предмета
    .fact = четыре предмета набора
search-sets-2-2 = 2 + 2
    .fact = два набора по два предмета
search-among = Обязательный набор
search-set-effects = Включить эффект набора
    .help = Эффекты наборов, зависящие от хода боя, выключены, пока вы их не включите.
search-limit = Добавить ограничение
search-min = Не меньше
search-max = Не больше
search-mains = Основные статы. Если для слота ничего не указано, подходит любой.
search-weapons = Перебирать и моё оружие
search-spare-others = Не трогать чужое снаряжение
search-levelled = Считать основные статы прокачанными до конца
piece-locked = Закреплены
piece-excluded = Исключены
piece-lock = Закрепить
piece-exclude = Исключить
piece-unknown = Предмет не из этого инвентаря
piece-free = никто не носит
piece-worn = носит { $name }
    .traveler = Путешественник

## The answer

search-verdict = Лучшая сборка — { $sets }: в среднем { $damage } урона.
    .more = Лучшая сборка — { $sets }: в среднем { $damage } урона, на { $gain } больше, чем у нынешней.
    .less = Лучшая подходящая сборка — { $sets }: в среднем { $damage } урона, на { $gain } меньше, чем у нынешней.
    .worn = Лучше нынешней сборки нет: в среднем { $damage } урона, { $sets }.
search-energy = ВЭ до { $er } набирается без потери урона
    .cost = { $free }; ваш минимум снижает урон на { $loss }.
search-nothing-fits = Ни одна сборка не подходит. Можно { $ways }.
    .several = Ни одна сборка не подходит, и снять одно ограничение недостаточно. Сделайте несколько шагов из списка: { $ways }.
    .empty = Сборку не составить. В инвентаре нет артефактов для слотов: { $slots }.
relax-minimum = снизить минимум «{ $stat }»
    .to = снизить минимум «{ $stat }» до { $most }
relax-maximum = поднять максимум «{ $stat }»
relax-sands = разрешить другие часы
relax-goblet = разрешить другие кубки
relax-circlet = разрешить другие короны
relax-sets = разрешить любые наборы
relax-locked = открепить предметы
relax-excluded = вернуть исключённые предметы
relax-others = разрешить чужое снаряжение
relax-weapons = взять выбранное оружие вместо оружия из инвентаря
search-no-set = без бонуса набора
search-worn = Нынешняя
search-found = Найденная, № { $number }
search-gain = { $gain } к нынешней
    .behind = { $gain } к лучшей
search-weapon = Оружие: уровень { $level }, { $wearer }
search-open = Открыть в «Сборках»
search-best-damage = Лучшая сборка
axis-required-er = Требуемое восстановление энергии
search-worn-incomplete = В нынешней сборке пригодных предметов только { $count } из пяти, поэтому прибавка завышена.
search-missing = Закреплённых и исключённых предметов, которых нет в этом инвентаре: { $count }. Они не учтены.
search-conditions-off = Посчитано с выключенным условным эффектом: { $sets }.
search-explain = Сборки делятся по бонусам наборов. Артефакт отбрасывается, только если других, не уступающих ему ни в одном важном стате, не меньше, чем запрошено сборок. Остальные перебираются группами, и группа пропускается, только если даже все её лучшие статы вместе не попали бы в список. Поэтому сборки лучше найденных не существует.
    .effort = Возможных сборок: { $candidates }. Посчитано сборок и оценок: { $evaluations }.
search-assumptions = Доп. статы берутся такими, как их показывает игра; будущие проки не учитываются. Персонаж — тот, что задан здесь, а не тот, что в файле.

example-raiden-catch = Первый удар Райдэн
example-raiden-catch-er250 = То же при 250% ВЭ
example-raiden-energy = Сколько стоит энергия
example-hu-tao-search = Ху Тао с Паром
example-nahida-search = Нахида с Разрастанием
example-xiangling-weapons = Сян Лин с подбором оружия
