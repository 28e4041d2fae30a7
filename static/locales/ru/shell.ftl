list-and = { $first } и { $last }
list-or = { $first } или { $last }
list-more = и ещё { $count }
list-counted = { $count } (код для сверки { $code })

## Header

tagline = Точная математика игр
nav-games = Игры
nav-views = Калькуляторы
game-dnd = D&D 5e
    .short = D&D
game-genshin = Genshin Impact
    .short = Genshin
game-mana = Empires & Puzzles
    .short = E&P
# In the language that it leads to.
language-switch = Switch to English
theme-light = Светлая тема
theme-dark = Тёмная тема

## Sharing

share = Поделиться
share-link = Скопировать ссылку
    .done = Ссылка скопирована
    .failed = Браузер не дал скопировать ссылку. Возьмите её из адресной строки.
    .with-result = Ссылка скопирована. В ней предметы этой сборки, так что другие увидят то же самое.
    .without-inventory = Ссылка скопирована. В ней только настройки поиска, без инвентаря.
share-text = Скопировать текстом
    .done = Текст скопирован
    .failed = Браузер не дал скопировать текст.
share-image = Скопировать картинку
    .done = Картинка скопирована
    .failed = Браузер не дал скопировать картинку. Её можно скачать.
share-png = Скачать PNG
    .failed = Не удалось создать картинку.
share-csv = Скачать CSV
    .failed = Не удалось создать файл.
share-sheet = Отправить…
    .failed = Не удалось отправить. Скопируйте ссылку.

## Controls and results

leads = Продолжить с этими данными
controls = Настройки
result = Результат
examples = Примеры
reset = Сбросить
dismiss = Закрыть
slider-for = { $label }, ползунок
number-read = Прочитано как { $number }, а не как тысячи.
    .thousands = Это { $number }: запятая отделяет тысячи.
refused = В поле «{ $field }» ошибка, поэтому показан прежний результат.
    .discard = Стереть ввод
    .first = Сначала исправьте ошибку в поле «{ $field }».
hint = Что это даёт: { $name }
show-table = Таблица
show-more = Показать ещё (строк: { $shown } из { $total })
show-earlier = Показать строки выше (видно { $shown } из { $total })
chart-description = График: по вертикали — { $y }, по горизонтали — { $x }. Перемещайтесь по значениям клавишами со стрелками.
formula-factors = Множители. Раскройте любой, чтобы увидеть источники.
explanation = Как это считается
assumptions = Допущения.
calculating = Считаем…
worker-silent = Расчёт давно не отвечает. Возможно, он прервался, а может быть, устройству нужно больше времени.
file-unreadable = Не удалось прочитать файл.
link-damaged = Часть ссылки не удалось прочитать. Остальное открыто, а на месте пропусков — значения по умолчанию.
link-unreadable = Эту ссылку не удалось открыть.
link-more-problems = …и ещё { $count }

quoted = «{ $text }»
remove = Убрать: { $name }
add = Добавить
add-to = Добавить: { $name }
search = Поиск
search-nothing = Ничего не найдено.
search-more = Есть ещё { $count } — уточните запрос.
loading = Загрузка…
retry = Повторить
cancel = Отменить
    .done = Расчёт отменён. Показан прежний результат.

## Keeping work

undo = Отменить изменение
redo = Повторить изменение
to-details = Подробнее
to-controls = К настройкам
other-tab = Этот раздел меняли и в другой вкладке. Тот вариант теперь в сохранённых расчётах; вернуть его можно и отменой.
    .name = Из другой вкладки
storage-not-kept = Браузер может стереть сохранённое, если кончится место, а Safari — если неделю не заходить. Выгрузите копию в «Сохранённых расчётах» (кнопка с закладкой) или установите страницу как приложение.
places-unsaved = Браузер не даёт Critlab запомнить изменения. Чтобы не потерять их, скопируйте ссылку.
saved = Сохранённые расчёты
    .help = Они хранятся в этом браузере.
saved-name = Название
saved-save = Сохранить
    .failed = Не сохранено: хранилище браузера заполнено или заблокировано. Скопируйте ссылку.
    .already = Сохранено
    .over = Перезаписать
saved-done = Сохранено.
    .overwritten = Расчёт «{ $name }» перезаписан.
    .renamed = Расчёт «{ $name }» переименован.
    .removed = Расчёт «{ $name }» удалён.
saved-undo = Вернуть как было
saved-rename = Переименовать: { $name }
    .done = Готово
saved-overwrite = Заменить текущим расчётом: { $name }
saved-unnamed = Без названия
saved-unreadable = Запись повреждена или сделана новой версией Critlab. При выгрузке она сохранится.
saved-export = Всё в файл
saved-import = Из файла
    .done = Добавлено: { $added } из { $all }.
    .partly = Не удалось прочитать: { $count }. { $first }
    .failed = Хранилище браузера заполнено или заблокировано: добавлено только то, что есть в списке ниже. Не удаляйте файл.
    .settings = Загружено героев, отрядов, команд и настроек персонажей: { $count }.
    .known = Уже были: { $count }.
fault-no-link = В этой записи нет ссылки.
