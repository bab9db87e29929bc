is_quiet: &person
  target:
    entity:
      integration: respite

is_sitting: *person

is_in_meeting: *person

is_stretching: *person
