problem-at = { $field } = «{ $text }»: { $cause }

fault-empty = Введите число.
fault-not-a-number = Это не число.
fault-not-whole = Нужно целое число, без точки и запятой.
fault-too-precise = Знаков после запятой должно быть не больше { $places }.
fault-out-of-range = Введите число от { $min } до { $max }.
fault-not-a-choice = Возможные значения: { $choices }.
fault-too-long = Слишком длинный текст. Максимум символов — { $limit }.
fault-too-many = Их может быть не больше { $limit }.
fault-too-few = Их должно быть не меньше { $limit }.
fault-unknown-field = Такого поля нет. Здесь есть поля: { $known }.
fault-repeated = Поле задано несколько раз с разными значениями.
fault-wrong-shape = Здесь перепутаны одно значение и группа значений.
fault-contradicts = Это противоречит другим полям: { $others }.
fault-no-view = Не указан раздел (view). Есть разделы: { $known }.
fault-unknown-view = Раздела «{ $view }» нет. Есть разделы: { $known }.
fault-unknown-version = Critlab пока читает формат не новее версии { $newest }.
fault-not-json = В файле ошибка JSON: строка { $line }, столбец { $column }.
fault-too-large = Объём данных превышает { $kilobytes } КБ.
fault-damaged-packing = Ссылка обрезана или искажена: часть значений могла пропасть или измениться.
fault-unreadable-file = Не удалось прочитать { $path }: { $cause }. В ссылке должно быть «#/».

fault-unknown-encoding = Кодировка файла { $path } — не UTF-8 и не UTF-16. Сохраните его в UTF-8.
