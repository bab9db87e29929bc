blueprint:
  name: "Respite: announce unless it is quiet"
  description: >-
    Speaks a message to one person when something happens. During their quiet hours
    or a call it becomes a notification instead.
  domain: automation
  input:
    person:
      name: Person
      selector:
        config_entry:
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
      description: Speak even during quiet hours or a call.
      default: false
      selector:
        boolean:

triggers: !input when

actions:
  - action: respite.announce
    data:
      config_entry_id: !input person
      message: !input message
      urgent: !input urgent

mode: queued
