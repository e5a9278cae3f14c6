version: 1
tables:
  context:
    removed:
      END_DATE: $ds
      end_date: $ds
      latest_date: $ds
      tables: "@params.get('tables')"
  common_words: [end_date, latest_date, tables]
