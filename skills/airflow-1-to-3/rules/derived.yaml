# Written by `python -m scripts.moves`. Do not edit: correct scripts/moves/releases.yaml instead.
version: 1
tables:
  accepted_arguments:
    AWSAthenaOperator: aws_conn_id client_request_token database max_tries output_location query query_execution_context
      result_configuration sleep_time workgroup
    AWSBatchOperator: array_properties aws_conn_id job_definition job_name job_queue max_retries overrides parameters
      region_name status_retries
    AdlsToGoogleCloudStorageOperator: azure_data_lake_conn_id delegate_to dest_gcs google_cloud_storage_conn_id
      gzip path replace src_adls
    AthenaSensor: aws_conn_id max_retires query_execution_id sleep_time
    AwsGlueCatalogPartitionSensor: aws_conn_id database_name expression poke_interval region_name table_name
    AwsRedshiftClusterSensor: aws_conn_id cluster_identifier target_status
    AzureContainerInstancesOperator: ci_conn_id command cpu environment_variables fail_if_exists gpu image memory_in_gb
      name region registry_conn_id remove_on_error resource_group secured_variables tags volumes
    AzureCosmosDocumentSensor: azure_cosmos_conn_id collection_name database_name document_id
    AzureCosmosInsertDocumentOperator: azure_cosmos_conn_id collection_name database_name document
    AzureDataLakeStorageListOperator: azure_data_lake_conn_id path
    BaseSQLToGoogleCloudStorageOperator: approx_max_file_size_bytes bucket delegate_to export_format field_delimiter
      filename google_cloud_storage_conn_id gzip parameters schema schema_filename sql
    BashOperator: bash_command env output_encoding xcom_push
    BashSensor: bash_command env output_encoding
    BigQueryCheckOperator: bigquery_conn_id conn_id sql use_legacy_sql
    BigQueryConsoleIndexableLink: index
    BigQueryCreateEmptyDatasetOperator: bigquery_conn_id dataset_id dataset_reference delegate_to project_id
    BigQueryCreateEmptyTableOperator: bigquery_conn_id dataset_id delegate_to encryption_configuration gcs_schema_object
      google_cloud_storage_conn_id labels project_id schema_fields table_id time_partitioning
    BigQueryCreateExternalTableOperator: allow_jagged_rows allow_quoted_newlines bigquery_conn_id bucket compression
      delegate_to destination_project_dataset_table encryption_configuration field_delimiter google_cloud_storage_conn_id
      labels max_bad_records quote_character schema_fields schema_object skip_leading_rows source_format source_objects
      src_fmt_configs
    BigQueryDeleteDatasetOperator: bigquery_conn_id dataset_id delegate_to delete_contents project_id
    BigQueryGetDataOperator: bigquery_conn_id dataset_id delegate_to max_results selected_fields table_id
    BigQueryGetDatasetOperator: dataset_id delegate_to gcp_conn_id project_id
    BigQueryIntervalCheckOperator: bigquery_conn_id conn_id date_filter_column days_back ignore_zero metrics_thresholds
      ratio_formula table use_legacy_sql
    BigQueryOperator: allow_large_results api_resource_configs bigquery_conn_id bql cluster_fields create_disposition
      delegate_to destination_dataset_table encryption_configuration flatten_results labels location maximum_billing_tier
      maximum_bytes_billed priority query_params schema_update_options sql time_partitioning udf_config use_legacy_sql
      write_disposition
    BigQueryPatchDatasetOperator: dataset_id dataset_resource delegate_to gcp_conn_id project_id
    BigQueryTableDeleteOperator: bigquery_conn_id delegate_to deletion_dataset_table ignore_if_missing
    BigQueryTableSensor: bigquery_conn_id dataset_id delegate_to project_id table_id
    BigQueryToBigQueryOperator: bigquery_conn_id create_disposition delegate_to destination_project_dataset_table
      encryption_configuration labels source_project_dataset_tables write_disposition
    BigQueryToCloudStorageOperator: bigquery_conn_id compression delegate_to destination_cloud_storage_uris export_format
      field_delimiter labels print_header source_project_dataset_table
    BigQueryToMySqlOperator: batch_size database dataset_table delegate_to gcp_conn_id mysql_conn_id mysql_table
      replace selected_fields
    BigQueryUpdateDatasetOperator: dataset_id dataset_resource delegate_to gcp_conn_id project_id
    BigQueryValueCheckOperator: bigquery_conn_id conn_id pass_value sql tolerance use_legacy_sql
    BigtableClusterUpdateOperator: cluster_id gcp_conn_id instance_id nodes project_id
    BigtableInstanceCreateOperator: cluster_nodes cluster_storage_type gcp_conn_id instance_display_name instance_id
      instance_labels instance_type main_cluster_id main_cluster_zone project_id replica_cluster_id replica_cluster_zone
      timeout
    BigtableInstanceDeleteOperator: gcp_conn_id instance_id project_id
    BigtableTableCreateOperator: column_families gcp_conn_id initial_split_keys instance_id project_id table_id
    BigtableTableDeleteOperator: app_profile_id gcp_conn_id instance_id project_id table_id
    BigtableTableWaitForReplicationSensor: gcp_conn_id instance_id project_id table_id
    BranchPythonOperator: op_args op_kwargs provide_context python_callable templates_dict templates_exts
    BranchSQLOperator: conn_id database follow_task_ids_if_false follow_task_ids_if_true parameters sql
    BranchSqlOperator: conn_id database follow_task_ids_if_false follow_task_ids_if_true parameters sql
    BuildProcessor: body
    CassandraRecordSensor: cassandra_conn_id keys table
    CassandraTableSensor: cassandra_conn_id table
    CassandraToGoogleCloudStorageOperator: approx_max_file_size_bytes bucket cassandra_conn_id cql delegate_to filename
      google_cloud_storage_conn_id gzip schema_filename
    CheckOperator: conn_id sql
    CloudBuildCreateBuildOperator: api_version body gcp_conn_id project_id
    CloudDLPCancelDLPJobOperator: dlp_job_id gcp_conn_id metadata project_id retry timeout
    CloudDLPCreateDLPJobOperator: gcp_conn_id inspect_job job_id metadata project_id retry risk_job timeout wait_until_finished
    CloudDLPCreateDeidentifyTemplateOperator: deidentify_template gcp_conn_id metadata organization_id project_id
      retry template_id timeout
    CloudDLPCreateInspectTemplateOperator: gcp_conn_id inspect_template metadata organization_id project_id retry
      template_id timeout
    CloudDLPCreateJobTriggerOperator: gcp_conn_id job_trigger metadata project_id retry timeout trigger_id
    CloudDLPCreateStoredInfoTypeOperator: config gcp_conn_id metadata organization_id project_id retry stored_info_type_id
      timeout
    CloudDLPDeidentifyContentOperator: deidentify_config deidentify_template_name gcp_conn_id inspect_config inspect_template_name
      item metadata project_id retry timeout
    CloudDLPDeleteDeidentifyTemplateOperator: gcp_conn_id metadata organization_id project_id retry template_id
      timeout
    CloudDLPDeleteDlpJobOperator: dlp_job_id gcp_conn_id metadata project_id retry timeout
    CloudDLPDeleteInspectTemplateOperator: gcp_conn_id metadata organization_id project_id retry template_id timeout
    CloudDLPDeleteJobTriggerOperator: gcp_conn_id job_trigger_id metadata project_id retry timeout
    CloudDLPDeleteStoredInfoTypeOperator: gcp_conn_id metadata organization_id project_id retry stored_info_type_id
      timeout
    CloudDLPGetDeidentifyTemplateOperator: gcp_conn_id metadata organization_id project_id retry template_id timeout
    CloudDLPGetDlpJobOperator: dlp_job_id gcp_conn_id metadata project_id retry timeout
    CloudDLPGetInspectTemplateOperator: gcp_conn_id metadata organization_id project_id retry template_id timeout
    CloudDLPGetJobTripperOperator: gcp_conn_id job_trigger_id metadata project_id retry timeout
    CloudDLPGetStoredInfoTypeOperator: gcp_conn_id metadata organization_id project_id retry stored_info_type_id
      timeout
    CloudDLPInspectContentOperator: gcp_conn_id inspect_config inspect_template_name item metadata project_id retry
      timeout
    CloudDLPListDeidentifyTemplatesOperator: gcp_conn_id metadata order_by organization_id page_size project_id
      retry timeout
    CloudDLPListDlpJobsOperator: gcp_conn_id job_type metadata order_by page_size project_id results_filter retry
      timeout
    CloudDLPListInfoTypesOperator: gcp_conn_id language_code metadata results_filter retry timeout
    CloudDLPListInspectTemplatesOperator: gcp_conn_id metadata order_by organization_id page_size project_id retry
      timeout
    CloudDLPListJobTriggersOperator: gcp_conn_id metadata order_by page_size project_id results_filter retry timeout
    CloudDLPListStoredInfoTypesOperator: gcp_conn_id metadata order_by organization_id page_size project_id retry
      timeout
    CloudDLPRedactImageOperator: byte_item gcp_conn_id image_redaction_configs include_findings inspect_config metadata
      project_id retry timeout
    CloudDLPReidentifyContentOperator: gcp_conn_id inspect_config inspect_template_name item metadata project_id
      reidentify_config reidentify_template_name retry timeout
    CloudDLPUpdateDeidentifyTemplateOperator: deidentify_template gcp_conn_id metadata organization_id project_id
      retry template_id timeout update_mask
    CloudDLPUpdateInspectTemplateOperator: gcp_conn_id inspect_template metadata organization_id project_id retry
      template_id timeout update_mask
    CloudDLPUpdateJobTriggerOperator: gcp_conn_id job_trigger job_trigger_id metadata project_id retry timeout update_mask
    CloudDLPUpdateStoredInfoTypeOperator: config gcp_conn_id metadata organization_id project_id retry stored_info_type_id
      timeout update_mask
    CloudLanguageAnalyzeEntitiesOperator: document encoding_type gcp_conn_id metadata retry timeout
    CloudLanguageAnalyzeEntitySentimentOperator: document encoding_type gcp_conn_id metadata retry timeout
    CloudLanguageAnalyzeSentimentOperator: document encoding_type gcp_conn_id metadata retry timeout
    CloudLanguageClassifyTextOperator: document gcp_conn_id metadata retry timeout
    CloudSpannerInstanceDatabaseDeleteOperator: database_id gcp_conn_id instance_id project_id
    CloudSpannerInstanceDatabaseDeployOperator: database_id ddl_statements gcp_conn_id instance_id project_id
    CloudSpannerInstanceDatabaseQueryOperator: database_id gcp_conn_id instance_id project_id query
    CloudSpannerInstanceDatabaseUpdateOperator: database_id ddl_statements gcp_conn_id instance_id operation_id
      project_id
    CloudSpannerInstanceDeleteOperator: gcp_conn_id instance_id project_id
    CloudSpannerInstanceDeployOperator: configuration_name display_name gcp_conn_id instance_id node_count project_id
    CloudSqlBaseOperator: api_version gcp_conn_id instance project_id
    CloudSqlInstanceCreateOperator: api_version body gcp_conn_id instance project_id validate_body
    CloudSqlInstanceDatabaseCreateOperator: api_version body gcp_conn_id instance project_id validate_body
    CloudSqlInstanceDatabaseDeleteOperator: api_version database gcp_conn_id instance project_id
    CloudSqlInstanceDatabasePatchOperator: api_version body database gcp_conn_id instance project_id validate_body
    CloudSqlInstanceDeleteOperator: api_version gcp_conn_id instance project_id
    CloudSqlInstanceExportOperator: api_version body gcp_conn_id instance project_id validate_body
    CloudSqlInstanceImportOperator: api_version body gcp_conn_id instance project_id validate_body
    CloudSqlInstancePatchOperator: api_version body gcp_conn_id instance project_id
    CloudSqlQueryOperator: autocommit gcp_cloudsql_conn_id gcp_conn_id parameters sql
    CloudTranslateTextOperator: format_ gcp_conn_id model source_language target_language values
    CloudVideoIntelligenceDetectVideoExplicitContentOperator: gcp_conn_id input_content input_uri location output_uri
      retry timeout video_context
    CloudVideoIntelligenceDetectVideoLabelsOperator: gcp_conn_id input_content input_uri location output_uri retry
      timeout video_context
    CloudVideoIntelligenceDetectVideoShotsOperator: gcp_conn_id input_content input_uri location output_uri retry
      timeout video_context
    CloudVisionAddProductToProductSetOperator: gcp_conn_id location metadata product_id product_set_id project_id
      retry timeout
    CloudVisionAnnotateImageOperator: gcp_conn_id request retry timeout
    CloudVisionDetectDocumentTextOperator: additional_properties gcp_conn_id image language_hints max_results retry
      timeout web_detection_params
    CloudVisionDetectImageLabelsOperator: additional_properties gcp_conn_id image max_results retry timeout
    CloudVisionDetectImageSafeSearchOperator: additional_properties gcp_conn_id image max_results retry timeout
    CloudVisionDetectTextOperator: additional_properties gcp_conn_id image language_hints max_results retry timeout
      web_detection_params
    CloudVisionProductCreateOperator: gcp_conn_id location metadata product product_id project_id retry timeout
    CloudVisionProductDeleteOperator: gcp_conn_id location metadata product_id project_id retry timeout
    CloudVisionProductGetOperator: gcp_conn_id location metadata product_id project_id retry timeout
    CloudVisionProductSetCreateOperator: gcp_conn_id location metadata product_set product_set_id project_id retry
      timeout
    CloudVisionProductSetDeleteOperator: gcp_conn_id location metadata product_set_id project_id retry timeout
    CloudVisionProductSetGetOperator: gcp_conn_id location metadata product_set_id project_id retry timeout
    CloudVisionProductSetUpdateOperator: gcp_conn_id location metadata product_set product_set_id project_id retry
      timeout update_mask
    CloudVisionProductUpdateOperator: gcp_conn_id location metadata product product_id project_id retry timeout
      update_mask
    CloudVisionReferenceImageCreateOperator: gcp_conn_id location metadata product_id project_id reference_image
      reference_image_id retry timeout
    CloudVisionRemoveProductFromProductSetOperator: gcp_conn_id location metadata product_id product_set_id project_id
      retry timeout
    DagRunOrder: payload run_id
    DataFlowJavaOperator: dataflow_default_options delegate_to gcp_conn_id jar job_class job_name options poll_sleep
    DataFlowPythonOperator: dataflow_default_options delegate_to gcp_conn_id job_name options poll_sleep py_file
      py_options
    DataProcHadoopOperator: archives arguments cluster_name dataproc_hadoop_jars dataproc_hadoop_properties dataproc_jars
      dataproc_properties delegate_to files gcp_conn_id job_error_states job_name labels main_class main_jar region
    DataProcHiveOperator: cluster_name dataproc_hive_jars dataproc_hive_properties dataproc_jars dataproc_properties
      delegate_to gcp_conn_id job_error_states job_name labels query query_uri region variables
    DataProcJobBaseOperator: cluster_name dataproc_jars dataproc_properties delegate_to gcp_conn_id job_error_states
      job_name labels region
    DataProcPigOperator: cluster_name dataproc_jars dataproc_pig_jars dataproc_pig_properties dataproc_properties
      delegate_to gcp_conn_id job_error_states job_name labels query query_uri region variables
    DataProcPySparkOperator: archives arguments cluster_name dataproc_jars dataproc_properties dataproc_pyspark_jars
      dataproc_pyspark_properties delegate_to files gcp_conn_id job_error_states job_name labels main pyfiles region
    DataProcSparkOperator: archives arguments cluster_name dataproc_jars dataproc_properties dataproc_spark_jars
      dataproc_spark_properties delegate_to files gcp_conn_id job_error_states job_name labels main_class main_jar
      region
    DataProcSparkSqlOperator: cluster_name dataproc_jars dataproc_properties dataproc_spark_jars dataproc_spark_properties
      delegate_to gcp_conn_id job_error_states job_name labels query query_uri region variables
    DatabricksRunNowOperator: databricks_conn_id databricks_retry_delay databricks_retry_limit do_xcom_push job_id
      json notebook_params polling_period_seconds python_params spark_submit_params
    DatabricksSubmitRunOperator: databricks_conn_id databricks_retry_delay databricks_retry_limit do_xcom_push existing_cluster_id
      json libraries new_cluster notebook_task polling_period_seconds run_name spark_jar_task timeout_seconds
    DatadogSensor: datadog_conn_id from_seconds_ago priority response_check sources tags up_to_seconds_from_now
    DataflowTemplateOperator: dataflow_default_options delegate_to gcp_conn_id job_name parameters poll_sleep template
    DataprocClusterCreateOperator: auto_delete_time auto_delete_ttl autoscaling_policy cluster_name custom_image
      custom_image_project_id customer_managed_key delegate_to gcp_conn_id idle_delete_ttl image_version init_action_timeout
      init_actions_uris internal_ip_only labels master_disk_size master_disk_type master_machine_type metadata network_uri
      num_masters num_preemptible_workers num_workers optional_components project_id properties region service_account
      service_account_scopes storage_bucket subnetwork_uri tags worker_disk_size worker_disk_type worker_machine_type
      zone
    DataprocClusterDeleteOperator: cluster_name delegate_to gcp_conn_id project_id region
    DataprocClusterScaleOperator: cluster_name delegate_to gcp_conn_id graceful_decommission_timeout num_preemptible_workers
      num_workers project_id region
    DataprocOperationBaseOperator: delegate_to gcp_conn_id project_id region
    DataprocWorkflowTemplateInstantiateInlineOperator: delegate_to gcp_conn_id project_id region template
    DataprocWorkflowTemplateInstantiateOperator: delegate_to gcp_conn_id project_id region template_id
    DatastoreExportOperator: bucket cloud_storage_conn_id datastore_conn_id delegate_to entity_filter labels namespace
      overwrite_existing polling_interval_in_seconds xcom_push
    DatastoreImportOperator: bucket datastore_conn_id delegate_to entity_filter file labels namespace polling_interval_in_seconds
      xcom_push
    DateTimeSensor: target_time
    DayOfWeekSensor: use_task_execution_day week_day
    DingdingOperator: at_all at_mobiles dingding_conn_id message message_type
    DiscordWebhookOperator: avatar_url data endpoint extra_options headers http_conn_id log_response message method
      proxy response_check tts username webhook_endpoint xcom_push
    DockerOperator: api_version auto_remove command container_name cpus dns dns_search docker_conn_id docker_url
      environment force_pull host_tmp_dir image mem_limit network_mode shm_size tls_ca_cert tls_client_cert tls_client_key
      tls_hostname tls_ssl_version tmp_dir tty user volumes working_dir xcom_all xcom_push
    DockerSwarmOperator: api_version auto_remove command container_name cpus dns dns_search docker_conn_id docker_url
      environment force_pull host_tmp_dir image mem_limit network_mode shm_size tls_ca_cert tls_client_cert tls_client_key
      tls_hostname tls_ssl_version tmp_dir tty user volumes working_dir xcom_all xcom_push
    DruidCheckOperator: conn_id druid_broker_conn_id sql
    DruidOperator: druid_ingest_conn_id json_index_file max_ingestion_time
    DynamoDBToS3Operator: dynamodb_scan_kwargs dynamodb_table_name file_size process_func s3_bucket_name s3_key_prefix
    ECSOperator: aws_conn_id awslogs_group awslogs_region awslogs_stream_prefix cluster group launch_type network_configuration
      overrides placement_constraints platform_version region_name tags task_definition
    EmailOperator: bcc cc files html_content mime_charset mime_subtype subject to
    EmrAddStepsOperator: aws_conn_id cluster_states job_flow_id job_flow_name steps
    EmrBaseSensor: aws_conn_id
    EmrCreateJobFlowOperator: aws_conn_id emr_conn_id job_flow_overrides region_name
    EmrJobFlowSensor: aws_conn_id job_flow_id
    EmrStepSensor: aws_conn_id job_flow_id step_id
    EmrTerminateJobFlowOperator: aws_conn_id job_flow_id
    ExternalTaskMarker: execution_date external_dag_id external_task_id recursion_depth
    ExternalTaskSensor: allowed_states check_existence execution_date_fn execution_delta external_dag_id external_task_id
    FTPSSensor: fail_on_transient_errors ftp_conn_id path
    FTPSensor: fail_on_transient_errors ftp_conn_id path
    FileSensor: filepath fs_conn_id
    FileToGoogleCloudStorageOperator: bucket delegate_to dst google_cloud_storage_conn_id gzip mime_type src
    FileToWasbOperator: blob_name container_name file_path load_options wasb_conn_id
    GCPTransferServiceWaitForJobStatusSensor: expected_statuses gcp_conn_id job_name project_id
    GKEClusterCreateOperator: api_version body gcp_conn_id location project_id
    GKEClusterDeleteOperator: api_version gcp_conn_id location name project_id
    GKEPodOperator: affinity annotations arguments cluster_context cluster_name cmds config_file configmaps dnspolicy
      do_xcom_push env_vars full_pod_spec gcp_conn_id get_logs hostnetwork image image_pull_policy image_pull_secrets
      in_cluster init_containers is_delete_operator_pod labels location log_events_on_failure name namespace node_selectors
      pod_runtime_info_envs pod_template_file ports priority_class_name project_id reattach_on_restart resources
      schedulername secrets security_context service_account_name startup_timeout_seconds termination_grace_period
      tolerations volume_mounts volumes
    GceBaseOperator: api_version gcp_conn_id project_id resource_id zone
    GceInstanceGroupManagerUpdateTemplateOperator: api_version destination_template gcp_conn_id project_id request_id
      resource_id source_template update_policy zone
    GceInstanceStartOperator: api_version gcp_conn_id project_id resource_id zone
    GceInstanceStopOperator: api_version gcp_conn_id project_id resource_id zone
    GceInstanceTemplateCopyOperator: api_version body_patch gcp_conn_id project_id request_id resource_id validate_body
      zone
    GceSetMachineTypeOperator: api_version body gcp_conn_id project_id resource_id validate_body zone
    GcfFunctionDeleteOperator: api_version gcp_conn_id name
    GcfFunctionDeployOperator: api_version body gcp_conn_id location project_id validate_body zip_path
    GcpSpeechToTextRecognizeSpeechOperator: audio config gcp_conn_id project_id retry timeout
    GcpTextToSpeechSynthesizeOperator: audio_config gcp_conn_id input_data project_id retry target_bucket_name target_filename
      timeout voice
    GcpTransferServiceJobCreateOperator: api_version aws_conn_id body gcp_conn_id
    GcpTransferServiceJobDeleteOperator: api_version gcp_conn_id job_name project_id
    GcpTransferServiceJobUpdateOperator: api_version aws_conn_id body gcp_conn_id job_name
    GcpTransferServiceOperationCancelOperator: api_version gcp_conn_id operation_name
    GcpTransferServiceOperationGetOperator: api_version gcp_conn_id operation_name
    GcpTransferServiceOperationPauseOperator: api_version gcp_conn_id operation_name
    GcpTransferServiceOperationResumeOperator: api_version gcp_conn_id operation_name
    GcpTransferServiceOperationsListOperator: api_version filter gcp_conn_id
    GcpTranslateSpeechOperator: audio config format_ gcp_conn_id model project_id source_language target_language
    GcsToGDriveOperator: delegate_to destination_object gcp_conn_id move_object source_bucket source_object
    GenericTransfer: destination_conn_id destination_table preoperator source_conn_id sql
    GoogleCloudBucketHelper: delegate_to gcp_conn_id
    GoogleCloudStorageBucketCreateAclEntryOperator: bucket entity google_cloud_storage_conn_id role user_project
    GoogleCloudStorageCreateBucketOperator: bucket_name delegate_to google_cloud_storage_conn_id labels location
      project_id resource storage_class
    GoogleCloudStorageDeleteOperator: bucket_name delegate_to google_cloud_storage_conn_id objects prefix
    GoogleCloudStorageDownloadOperator: bucket delegate_to filename google_cloud_storage_conn_id object store_to_xcom_key
    GoogleCloudStorageListOperator: bucket delegate_to delimiter google_cloud_storage_conn_id prefix
    GoogleCloudStorageObjectCreateAclEntryOperator: bucket entity generation google_cloud_storage_conn_id object_name
      role user_project
    GoogleCloudStorageObjectSensor: bucket delegate_to google_cloud_conn_id object
    GoogleCloudStorageObjectUpdatedSensor: bucket delegate_to google_cloud_conn_id object ts_func
    GoogleCloudStoragePrefixSensor: bucket delegate_to google_cloud_conn_id prefix
    GoogleCloudStorageToBigQueryOperator: allow_jagged_rows allow_quoted_newlines autodetect bigquery_conn_id bucket
      cluster_fields compression create_disposition delegate_to destination_project_dataset_table encoding encryption_configuration
      external_table field_delimiter google_cloud_storage_conn_id ignore_unknown_values max_bad_records max_id_key
      quote_character schema_fields schema_object schema_update_options skip_leading_rows source_format source_objects
      src_fmt_configs time_partitioning write_disposition
    GoogleCloudStorageToGoogleCloudStorageOperator: delegate_to destination_bucket destination_object google_cloud_storage_conn_id
      last_modified_time move_object source_bucket source_object
    GoogleCloudStorageToGoogleCloudStorageTransferOperator: delegate_to description destination_bucket gcp_conn_id
      object_conditions project_id schedule source_bucket timeout transfer_options wait
    GoogleCloudStorageToS3Operator: bucket delegate_to delimiter dest_aws_conn_id dest_s3_key dest_verify google_cloud_storage_conn_id
      prefix replace
    GoogleCloudStorageUploadSessionCompleteSensor: allow_delete bucket delegate_to google_cloud_conn_id inactivity_period
      min_objects prefix previous_num_objects
    HdfsSensor: file_size filepath hdfs_conn_id hook ignore_copying ignored_ext
    HdfsSensorFolder: be_empty file_size filepath hdfs_conn_id hook ignore_copying ignored_ext
    HdfsSensorRegex: file_size filepath hdfs_conn_id hook ignore_copying ignored_ext regex
    HipChatAPIOperator: base_url token
    HipChatAPISendRoomNotificationOperator: base_url message room_id token
    Hive2SambaOperator: destination_filepath hiveserver2_conn_id hql samba_conn_id
    HiveOperator: hive_cli_conn_id hiveconf_jinja_translate hiveconfs hql mapred_job_name mapred_queue mapred_queue_priority
      run_as_owner schema script_begin_tag
    HivePartitionSensor: metastore_conn_id partition poke_interval schema table
    HiveStatsCollectionOperator: assignment_func excluded_columns extra_exprs metastore_conn_id mysql_conn_id partition
      presto_conn_id table
    HiveToDruidTransfer: druid_datasource druid_ingest_conn_id hadoop_dependency_coordinates hive_cli_conn_id hive_tblproperties
      intervals job_properties metastore_conn_id metric_spec num_shards query_granularity segment_granularity sql
      target_partition_size ts_dim
    HiveToDynamoDBTransferOperator: aws_conn_id hiveserver2_conn_id pre_process pre_process_args pre_process_kwargs
      region_name schema sql table_keys table_name
    HiveToMySqlTransfer: bulk_load hiveserver2_conn_id mysql_conn_id mysql_postoperator mysql_preoperator mysql_table
      sql
    HttpSensor: endpoint extra_options headers http_conn_id method request_params response_check
    ImapAttachmentSensor: attachment_name check_regex conn_id mail_folder
    ImapAttachmentToS3Operator: imap_attachment_name imap_check_regex imap_conn_id imap_mail_folder s3_conn_id s3_key
      s3_overwrite
    IntervalCheckOperator: conn_id date_filter_column days_back ignore_zero metrics_thresholds ratio_formula table
    JdbcOperator: autocommit jdbc_conn_id parameters sql
    JenkinsJobTriggerOperator: jenkins_connection_id job_name max_try_before_job_appears parameters sleep_time
    JiraOperator: get_jira_resource_method jira_conn_id jira_method jira_method_args result_processor
    JiraSensor: jira_conn_id method_name method_params result_processor
    JiraTicketSensor: expected_value field field_checker_func jira_conn_id method_name method_params result_processor
      ticket_id
    KubernetesPodOperator: affinity annotations arguments cluster_context cmds config_file configmaps dnspolicy
      do_xcom_push env_vars full_pod_spec get_logs hostnetwork image image_pull_policy image_pull_secrets in_cluster
      init_containers is_delete_operator_pod labels log_events_on_failure name namespace node_selectors pod_runtime_info_envs
      pod_template_file ports priority_class_name reattach_on_restart resources schedulername secrets security_context
      service_account_name startup_timeout_seconds termination_grace_period tolerations volume_mounts volumes
    MLEngineBatchPredictionOperator: data_format delegate_to gcp_conn_id input_paths job_id max_worker_count model_name
      output_path project_id region runtime_version signature_name uri version_name
    MLEngineModelOperator: delegate_to gcp_conn_id model operation project_id
    MLEngineTrainingOperator: delegate_to gcp_conn_id job_dir job_id master_type mode package_uris project_id python_version
      region runtime_version scale_tier training_args training_python_module
    MLEngineVersionOperator: delegate_to gcp_conn_id model_name operation project_id version version_name
    MetastorePartitionSensor: allow_null conn_id fail_on_empty failure mysql_conn_id parameters partition_name schema
      sql success table
    MongoSensor: collection mongo_conn_id query
    MongoToS3Operator: mongo_collection mongo_conn_id mongo_db mongo_query replace s3_bucket s3_conn_id s3_key
    MsSqlOperator: autocommit database mssql_conn_id parameters sql
    MsSqlToGoogleCloudStorageOperator: approx_max_file_size_bytes bucket delegate_to export_format field_delimiter
      filename google_cloud_storage_conn_id gzip mssql_conn_id parameters schema schema_filename sql
    MsSqlToHiveTransfer: create delimiter hive_cli_conn_id hive_table mssql_conn_id partition recreate sql tblproperties
    MySqlOperator: autocommit database mysql_conn_id parameters sql
    MySqlToGoogleCloudStorageOperator: approx_max_file_size_bytes bucket delegate_to ensure_utc export_format field_delimiter
      filename google_cloud_storage_conn_id gzip mysql_conn_id parameters schema schema_filename sql
    MySqlToHiveTransfer: create delimiter hive_cli_conn_id hive_table mysql_conn_id partition recreate sql tblproperties
    NamedHivePartitionSensor: hook metastore_conn_id partition_names poke_interval
    NoteBook: data qualified_name
    OpsgenieAlertOperator: actions alias description details entity message note opsgenie_conn_id priority responders
      source tags user visibleTo
    OracleOperator: autocommit oracle_conn_id parameters sql
    OracleToAzureDataLakeTransfer: azure_data_lake_conn_id azure_data_lake_path delimiter encoding filename oracle_conn_id
      quotechar quoting sql sql_params
    OracleToOracleTransfer: destination_table oracle_destination_conn_id oracle_source_conn_id rows_chunk source_sql
      source_sql_params
    PapermillOperator: input_nb output_nb parameters
    PigOperator: pig pig_cli_conn_id pig_opts pigparams_jinja_translate
    PostgresOperator: autocommit database parameters postgres_conn_id sql
    PostgresToGoogleCloudStorageOperator: approx_max_file_size_bytes bucket delegate_to export_format field_delimiter
      filename google_cloud_storage_conn_id gzip parameters postgres_conn_id schema schema_filename sql
    PrestoCheckOperator: conn_id presto_conn_id sql
    PrestoIntervalCheckOperator: conn_id date_filter_column days_back ignore_zero metrics_thresholds presto_conn_id
      ratio_formula table
    PrestoToMySqlTransfer: mysql_conn_id mysql_preoperator mysql_table presto_conn_id sql
    PrestoValueCheckOperator: conn_id pass_value presto_conn_id sql tolerance
    PubSubPublishOperator: delegate_to gcp_conn_id messages project topic
    PubSubPullSensor: ack_messages delegate_to gcp_conn_id max_messages project return_immediately subscription
    PubSubSubscriptionCreateOperator: ack_deadline_secs delegate_to fail_if_exists gcp_conn_id subscription subscription_project
      topic topic_project
    PubSubSubscriptionDeleteOperator: delegate_to fail_if_not_exists gcp_conn_id project subscription
    PubSubTopicCreateOperator: delegate_to fail_if_exists gcp_conn_id project topic
    PubSubTopicDeleteOperator: delegate_to fail_if_not_exists gcp_conn_id project topic
    PythonOperator: op_args op_kwargs provide_context python_callable templates_dict templates_exts
    PythonSensor: op_args op_kwargs provide_context python_callable templates_dict
    PythonVirtualenvOperator: op_args op_kwargs provide_context python_callable python_version requirements string_args
      system_site_packages templates_dict templates_exts use_dill
    QuboleCheckOperator: conn_id qubole_conn_id sql
    QuboleFileSensor: data qubole_conn_id
    QuboleOperator: qubole_conn_id
    QubolePartitionSensor: data qubole_conn_id
    QuboleSensor: data qubole_conn_id
    QuboleValueCheckOperator: conn_id pass_value qubole_conn_id sql tolerance
    RedisKeySensor: key redis_conn_id
    RedisPubSubSensor: channels redis_conn_id
    RedisPublishOperator: channel message redis_conn_id
    RedshiftToS3Transfer: autocommit aws_conn_id include_header redshift_conn_id s3_bucket s3_key schema table table_as_file_name
      unload_options verify
    S3CopyObjectOperator: aws_conn_id dest_bucket_key dest_bucket_name source_bucket_key source_bucket_name source_version_id
      verify
    S3DeleteObjectsOperator: aws_conn_id bucket keys verify
    S3FileTransformOperator: dest_aws_conn_id dest_s3_key dest_verify replace select_expression source_aws_conn_id
      source_s3_key source_verify transform_script
    S3KeySensor: aws_conn_id bucket_key bucket_name verify wildcard_match
    S3ListOperator: aws_conn_id bucket delimiter prefix verify
    S3PrefixSensor: aws_conn_id bucket_name delimiter prefix verify
    S3ToGoogleCloudStorageOperator: aws_conn_id bucket delegate_to delimiter dest_gcs dest_gcs_conn_id gzip prefix
      replace verify
    S3ToGoogleCloudStorageTransferOperator: aws_conn_id delegate_to description gcp_conn_id gcs_bucket object_conditions
      project_id s3_bucket schedule timeout transfer_options wait
    S3ToHiveTransfer: aws_conn_id check_headers create delimiter field_dict headers hive_cli_conn_id hive_table
      input_compressed partition recreate s3_key select_expression tblproperties verify wildcard_match
    S3ToRedshiftTransfer: autocommit aws_conn_id copy_options parameters redshift_conn_id s3_bucket s3_key schema
      table verify
    S3ToSFTPOperator: s3_bucket s3_conn_id s3_key sftp_conn_id sftp_path
    SFTPOperator: confirm create_intermediate_dirs local_filepath operation remote_filepath remote_host ssh_conn_id
      ssh_hook
    SFTPSensor: path sftp_conn_id
    SFTPToS3Operator: s3_bucket s3_conn_id s3_key sftp_conn_id sftp_path
    SQLCheckOperator: conn_id sql
    SQLIntervalCheckOperator: conn_id date_filter_column days_back ignore_zero metrics_thresholds ratio_formula
      table
    SQLThresholdCheckOperator: conn_id max_threshold min_threshold sql
    SQLValueCheckOperator: conn_id pass_value sql tolerance
    SQSPublishOperator: aws_conn_id delay_seconds message_attributes message_content sqs_queue
    SQSSensor: aws_conn_id max_messages sqs_queue wait_time_seconds
    SSHOperator: command do_xcom_push environment get_pty remote_host ssh_conn_id ssh_hook timeout
    SageMakerBaseOperator: aws_conn_id config
    SageMakerBaseSensor: aws_conn_id
    SageMakerEndpointConfigOperator: aws_conn_id config
    SageMakerEndpointOperator: aws_conn_id check_interval config max_ingestion_time operation wait_for_completion
    SageMakerEndpointSensor: aws_conn_id endpoint_name
    SageMakerModelOperator: aws_conn_id config
    SageMakerTrainingOperator: aws_conn_id check_interval config max_ingestion_time print_log wait_for_completion
    SageMakerTrainingSensor: aws_conn_id job_name print_log
    SageMakerTransformOperator: aws_conn_id check_interval config max_ingestion_time wait_for_completion
    SageMakerTransformSensor: aws_conn_id job_name
    SageMakerTuningOperator: aws_conn_id check_interval config max_ingestion_time wait_for_completion
    SageMakerTuningSensor: aws_conn_id job_name
    SegmentTrackEventOperator: event properties segment_conn_id segment_debug_mode user_id
    ShortCircuitOperator: op_args op_kwargs provide_context python_callable templates_dict templates_exts
    SimpleHttpOperator: data endpoint extra_options headers http_conn_id log_response method response_check xcom_push
    SlackAPIOperator: api_params method slack_conn_id token
    SlackAPIPostOperator: api_params attachments blocks channel icon_url method slack_conn_id text token username
    SlackWebhookOperator: attachments blocks channel data endpoint extra_options headers http_conn_id icon_emoji
      icon_url link_names log_response message method proxy response_check username webhook_token xcom_push
    SnowflakeOperator: authenticator autocommit database parameters role schema snowflake_conn_id sql warehouse
    SnsPublishOperator: aws_conn_id message message_attributes subject target_arn
    SparkJDBCOperator: application application_args archives batch_size cmd_type conf conn_id create_table_column_types
      driver_class_path driver_memory env_vars exclude_packages executor_cores executor_memory fetch_size files
      jars java_class jdbc_conn_id jdbc_driver jdbc_table jdbc_truncate keytab lower_bound metastore_table name
      num_executors num_partitions packages partition_column principal proxy_user py_files repositories save_format
      save_mode spark_app_name spark_binary spark_conf spark_conn_id spark_files spark_jars spark_py_files status_poll_interval
      total_executor_cores upper_bound verbose
    SparkSqlOperator: conf conn_id executor_cores executor_memory keytab master name num_executors principal sql
      total_executor_cores verbose yarn_queue
    SparkSubmitOperator: application application_args archives conf conn_id driver_class_path driver_memory env_vars
      exclude_packages executor_cores executor_memory files jars java_class keytab name num_executors packages principal
      proxy_user py_files repositories spark_binary status_poll_interval total_executor_cores verbose
    SqlSensor: allow_null conn_id fail_on_empty failure parameters sql success
    SqliteOperator: parameters sql sqlite_conn_id
    SqoopOperator: append batch clear_staging_table cmd_type columns conn_id create_hcatalog_table direct driver
      enclosed_by escaped_by export_dir extra_export_options extra_import_options file_type hcatalog_database hcatalog_table
      input_fields_terminated_by input_lines_terminated_by input_null_non_string input_null_string input_optionally_enclosed_by
      num_mappers properties query relaxed_isolation split_by staging_table table target_dir verbose where
    SubDagOperator: executor subdag
    ThresholdCheckOperator: conn_id max_threshold min_threshold sql
    TimeDeltaSensor: delta
    TimeSensor: target_time
    TransferJobPreprocessor: aws_conn_id body default_schedule
    TransferJobValidator: body
    TriggerDagRunOperator: execution_date python_callable trigger_dag_id
    ValueCheckOperator: conn_id pass_value sql tolerance
    VerticaOperator: sql vertica_conn_id
    VerticaToHiveTransfer: create delimiter hive_cli_conn_id hive_table partition recreate sql vertica_conn_id
    VerticaToMySqlTransfer: bulk_load mysql_conn_id mysql_postoperator mysql_preoperator mysql_table sql vertica_conn_id
    WasbBlobSensor: blob_name check_options container_name wasb_conn_id
    WasbDeleteBlobOperator: blob_name check_options container_name ignore_if_missing is_prefix wasb_conn_id
    WasbPrefixSensor: check_options container_name prefix wasb_conn_id
    WebHdfsSensor: filepath webhdfs_conn_id
    WinRMOperator: command do_xcom_push remote_host ssh_conn_id timeout winrm_hook
    ZipPathPreprocessor: body zip_path
