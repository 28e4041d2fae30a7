problem-at = { $field } = “{ $text }”: { $cause }

fault-empty = Enter a number.
fault-not-a-number = This is not a number.
fault-not-whole = Enter a whole number, without a point or a comma.
fault-too-precise = Use at most { $places } decimal places.
fault-out-of-range = Enter a number from { $min } to { $max }.
fault-not-a-choice = Choose one of: { $choices }.
fault-too-long = The text is longer than { $limit } characters.
fault-too-many = There may be at most { $limit } of these.
fault-too-few = There must be at least { $limit } of these.
fault-unknown-field = There is no such field. The fields here are: { $known }.
fault-repeated = The field is given more than once, with different values.
fault-wrong-shape = A single value and a group of values are mixed up here.
fault-contradicts = This does not agree with: { $others }.
fault-no-view = No view is named. The views are: { $known }.
fault-unknown-view = There is no view “{ $view }”. The views are: { $known }.
fault-unknown-version = The newest format that this Critlab reads is version { $newest }.
fault-not-json = The file is not valid JSON: see line { $line }, column { $column }.
fault-too-large = The input is larger than the limit of { $kilobytes } KB.
fault-damaged-packing = The link was cut short or altered, so some values may be missing or wrong.
fault-unreadable-file = Cannot read { $path }: { $cause }. A link must contain “#/”.

fault-unknown-encoding = { $path } is neither UTF-8 nor UTF-16. Save it as UTF-8.
