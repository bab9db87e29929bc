# A self-assessment. Home Assistant gives every custom integration the tier "custom".
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: No entity polls. Calendars are read again every 15 minutes during a sit.
  brands:
    status: done
    comment: The icon ships in brand/.
  common-modules:
    status: done
    comment: The base entity is in entity.py. With nothing to fetch, coach.py takes a coordinator's place.
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency:
    status: exempt
    comment: There is no dependency beyond Home Assistant's own.
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: done
    comment: They are an event entity, device triggers and bus events.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data:
    status: done
    comment: What all people share, such as the ledger, is in hass.data.
  test-before-configure:
    status: exempt
    comment: There is nothing to connect to.
  test-before-setup:
    status: exempt
    comment: There is nothing to connect to.
  unique-config-entry: done

  # Silver
  action-exceptions:
    status: done
    comment: >-
      Bad requests raise. A device that fails does not fail the routine: it is retried,
      and speech that keeps failing raises a repair.
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: done
    comment: >-
      Entities are unavailable while their person is not loaded. When only the sensors
      are, Respite still works, and says so with the state "uncertain".
  integration-owner:
    status: todo
    comment: The manifest names no code owner until the repository has a public address.
  log-when-unavailable:
    status: done
    comment: A signal entity is logged once when it goes, and once when it is back.
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There is no authentication.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: People cannot be discovered.
  discovery-update-info:
    status: exempt
    comment: People cannot be discovered.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: Respite connects to no device itself. The docs list kinds of speaker and sensor.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: done
    comment: Each entry has one device. A room's lights and players are looked up at each start of a routine.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default: done
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: done
    comment: A person's device goes with their entry.

  # Platinum
  async-dependency:
    status: exempt
    comment: There is no dependency beyond Home Assistant's own.
  inject-websession:
    status: exempt
    comment: Respite makes no web request.
  strict-typing: done
