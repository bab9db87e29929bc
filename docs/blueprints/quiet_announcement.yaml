blueprint:
  name: "Respite: announce unless it is quiet"
  description: >-
    Speaks a message when something happens. During a person's quiet hours or a call,
    and while nobody is home, it becomes a notification instead.
  domain: automation
  input:
    people:
      name: People
      description: Their Respite devices. Left empty, it is the person who was set up first.
      default: {}
      selector:
        target:
          entity:
            integration: respite
    when:
      name: When
      selector:
        trigger:
    message:
      name: Message
      selector:
        text:
          multiline: true
    urgent:
      name: Urgent
      description: Speak even during quiet hours or a call, or while nobody is home.
      default: false
      selector:
        boolean:
    only_if:
      name: Only if
      description: Such as the conditions of a person's device, like "Is sitting at the desk".
      default: []
      selector:
        condition:
    by_entry:
      name: Person by entry
      description: An older way to choose a person, who counts as well as any above.
      collapsed: true
      input:
        person:
          name: Entry
          default: ""
          selector:
            config_entry:
              integration: respite

variables:
  person: !input person
  urgent: !input urgent

triggers: !input when

conditions: !input only_if

actions:
  # A resident whose position is not known may be at home.
  - if: >-
      {% set places = states.person | map(attribute='state') | list %}
      {{ not urgent and places | count > 0 and states('zone.home') | int(0) == 0
         and not places | intersect(['home', 'unknown', 'unavailable']) }}
    then:
      - action: persistent_notification.create
        data:
          message: !input message
    else:
      - action: respite.announce
        target: !input people
        data:
          config_entry_id: "{{ person or none }}"
          message: !input message
          urgent: !input urgent

mode: queued
