blueprint:
  name: "Respite: a reminder starts a stretch"
  description: >-
    Starts a stretch break at a sit reminder, unless the person is in a meeting.
  domain: automation
  input:
    device:
      name: Person
      selector:
        device:
          filter:
            integration: respite
    levels:
      name: Levels
      description: Reminders get firmer while they go unanswered.
      default: [firm]
      selector:
        select:
          multiple: true
          options:
            - { value: soft, label: Soft }
            - { value: standard, label: Standard }
            - { value: firm, label: Firm }

triggers:
  - trigger: device
    domain: respite
    device_id: !input device
    type: reminder
    level: !input levels

conditions:
  # A very long sit is reminded of even in a meeting, silently.
  - not:
      - condition: device
        domain: respite
        device_id: !input device
        type: is_in_meeting

actions:
  - action: respite.start_stretch
    target:
      device_id: !input device

mode: single
max_exceeded: silent
